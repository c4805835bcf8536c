"""Lo que se quita de un CV antes de enviarlo. Los datos son ficticios."""

import pytest

from agente.empleo.contacto import sin_contacto


@pytest.mark.parametrize(
    "dato",
    [
        "12345678Z",
        "612 345 678",
        "ana@example.com",
        "Calle del Olmo, 12",
        "@ana",
        "Instagram @Ana_Gil.90",
        "Camino del Molino s/n",
        "Lugar de Olmo, s/n",
        "Avda. del Olmo, S/N, 27001 Villaolmo",
        "28013 Villaolmo del Río",
        "Villaolmo (28013)",
        "C.P. 06700, Villaolmo",
        "C1043AAZ Villaolmo",
        "(1824) Villaolmo",
        "Villaolmo 110111",
        "polígono el olmo s/n",
        "12 Elm Street",
        "600.100.000",
        "Tel. 300.100.000",
        "612 2019 2020",
        "06.12.34.56.78",
        "91 123 20 15",
        "DNI: 12.345.678-Z",
        "NIE X1234567L",
        "C.C. 1.023.456.789",
        "RUT 12.345.678-5",
        "CURP GIMA900101MDFLRN09",
        "Pasaporte n.º AB123456",
        "Tel.: (011) 4567-8901",
        "+34 612.345.678",
        "+52 (55) 1998-2014",
        "612345678/912345678",
        "4567-8901",
        "Correo: ana.gil+cv@correo.example.org",
        "linkedin.com/in/ana-gil",
        "Dirección: Olmo 12, 3º B",
        "C/ Mayor, 5, 2º A",
        "Fecha de nacimiento: 01/02/1990",
        "Fecha de nacimiento\n01/02/1990",
        "F. Nac. 01-02-90",
        "Nacida en Vigo el 1 de febrero de 1990",
        "Born February 1, 1990",
        "Dirección\nLos Olmos 234",
        "Domicilio Los Olmos 234",
        "Gran Vía 45, 3ºA",
        "Av. Corrientes 1980, piso 4",
        "Carrera 15A # 93B-60",
        "Pasaje O'Higgins 1234",
        "612–34–56–78",
        "curp gima900101mdflrn09",
        "ana-gil.github.io",
        "ana-gil (at) correo.example.org",
        "655/123/456",
        "Tel. 1998-2014",
        "Teléfono de contacto: 55 1998 2014",
        "55 1998 2014",
        "(55) 1998-2014",
        "SW1A 1AA",
    ],
)
def test_los_datos_de_contacto_se_quitan(dato):
    assert sin_contacto(f"Ana Gil | {dato} | Lugo\n{dato}") == "Ana Gil | Lugo"


@pytest.mark.parametrize(
    "linea",
    [
        "2012-2014 Cajera, 01.03.2020 - 31.08.2020, 2019-03 - 2021-04",
        "Gestioné 12.500.000 € y $ 150.000.000 con ISO 9001 14001",
        "Atendí a 12.000.000 de usuarios",
        "Recepcionista en Hotel Plaza Mayor, 2019 - 2021",
        "Teleoperadora 2018-2020. Telefónica, 03/2020 - 04/2021",
        "Altas en Seguridad Social 2014 - 2019",
        "Dirección de obra y ASP.NET/C#",
        "Ayuda a domicilio: Cuidasur, 2018 - 2023",
        "Atención domiciliaria: aseo de 6 personas",
        "Dirección: Hotel Sol, 2015 - 2020",
        "Desarrollador móvil 03/2019 - 06/2021",
        "Dependienta en Plaza Norte 2, 2019–2021",
        "Cuidados del recién nacido, 01/03/2008 - 30/06/2012",
        "Entregas en domicilio de 80 paquetes",
        "Dirección\nenero 2019 - marzo 2021",
        "Premio Nacional 2019, 2º puesto",
        "Cajera, 15-03-19 - 20-06-21",
        "Cajera 03.19 - 06.21",
        "Temporadas 2019-20 2020-21",
        "Cajera 1.3.2020-31.8.2020",
        "Presupuesto de COP 650.250.300 y de S/ 12 500 300",
        "Vendí £12,500,300, 750.100.000 € y 1 250 300,50 euros",
        "Pedidos de 30.000-45.000 y de 25000 - 30000 €",
        "Ventas por 800.000.000 anuales",
        "Procesé 12.345.678 registros de 15000 clientes",
        "Auditora de ISO 9001, 14001 Medio Ambiente",
        "Analista @Faro, 2019 - 2021, con @angular/core",
        "Cajera | 01/03/2005 | 30/06/2009",
        "Operadora de teléfono 2015-2018, Java 17 2019-2021, inglés B2 3ER curso",
    ],
)
def test_lo_demas_se_queda(linea):
    assert sin_contacto(linea) == linea


def test_la_fecha_de_nacimiento_sin_rotulo_se_quita_y_las_demas_no():
    resto = "Carné B\n03/04/2009"
    assert sin_contacto(f"Ana Gil\n01/02/1990 · Lugo\n{resto}") == f"Ana Gil\nLugo\n{resto}"


def test_un_usuario_con_mayuscula_no_pasa_por_una_anotacion():
    assert "@" not in sin_contacto("Java | @AnaGil | Instagram @AnaGil | Escribe a @AnaGil")
    assert "@" not in sin_contacto("Peluquera. Mira mi cuenta @AnaGil")


def test_una_direccion_no_se_lleva_el_resto_del_parrafo():
    assert "Cajera, 2019 - 2021" in sin_contacto("Ana Gil. Dirección: Olmo 12. Cajera, 2019 - 2021")


def test_un_dato_se_quita_tambien_en_mitad_de_una_frase():
    cv = "Vivo en la calle Olmo s/n, 27001 Villaolmo. Llámame al 600.100.000 por la tarde o escribe a @ana."
    assert sin_contacto(cv) == "Vivo. Llámame al por la tarde o escribe a."


def test_un_usuario_se_quita_aunque_parezca_una_anotacion():
    assert "AnaDev" not in sin_contacto("Programo en Java. Sígueme como @AnaDev para más")
