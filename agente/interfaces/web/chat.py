"""La página de chat de cualquier agente. Un turno sigue aunque se recargue: la página solo lo mira."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from threading import Lock
from typing import Annotated

from agente.interfaces.aprobacion import negativa
from agente.interfaces.aprobacion_html import propuesta_html
from agente.interfaces.conversacion import Conversacion
from agente.interfaces.marcado_chat import suceso_html
from agente.interfaces.receta import Crear
from agente.interfaces.texto import explicar, inofensivo
from agente.interfaces.turno import Suceso
from agente.interfaces.web.charlas import MAESTRO, Charla, Charlas
from agente.interfaces.web.flujo import LATIDO, EnDirecto, mensaje
from agente.interfaces.web.peticiones import campos, hasta
from agente.interfaces.web.portero import Portero
from agente.interfaces.web.rechazos import AVISA, Rechazo, al_anfitrion
from agente.interfaces.web.sitio import Sitio
from agente.interfaces.web.visita import Quien, Visita
from agente.modelo import Cliente, vivo_si_hay

MAX_TEXTO = 8_000  # caracteres de un mensaje, o del motivo de un no
_Cuerpo = Annotated[bytes, hasta(128 * 1024)]
_SIN_MODELO = (
    "No hay respuesta para esto. Sin un modelo conectado solo se reproducen los ejemplos, "
    "cada uno en una conversación nueva."
)


def crear_chat(
    portero: Portero, crear: Crear, cliente: Cliente | None = None, *, clase: bool = False
) -> Sitio:
    """El chat, como aplicación ASGI. Sin `cliente`, el modelo configurado o el `sin_modelo()` del módulo."""
    sitio, charlas = Sitio(portero, cliente := cliente or vivo_si_hay(), clase), Charlas()
    cerrojos = defaultdict[str, Lock](Lock)  # los mensajes de un token entran de uno en uno
    prueba = Conversacion(crear, cliente, quien=MAESTRO)  # si `crear` falla, que sea al arrancar
    prueba.cerrar()
    ejemplos = json.dumps(list(prueba.receta.junto("EJEMPLOS", ())), default=str)
    sitio.publicar("chat", titulo="Habla con el agente", fuente=prueba.fuente, ejemplos=ejemplos)
    sitio.al_parar.callback(lambda: charlas.cerrar(*charlas.abiertas))

    def estrenar(visita: Visita) -> Charla:
        """Un mensaje puede costar mucho, así que gasta del presupuesto de su token aunque no haya clase."""
        suyo = sitio.cliente_de(visita, con_presupuesto=bool(visita.nombre))
        if suyo is None:  # cada conversación estrena su grabación o su guion
            visita.finales["error"] = _SIN_MODELO
        try:
            return Charla(crear, suyo, visita)
        except Exception as error:
            al_anfitrion(f"No se pudo crear el agente: {explicar(error)}")
            raise Rechazo(500, f"No se ha podido crear el agente: {AVISA}") from error

    @sitio.post("/api/chat/{id}/mensaje")
    def enviar(id: str, visita: Quien, cuerpo: _Cuerpo) -> EnDirecto:
        """El primero, el número 0, abre la conversación. Cada uno gasta una ejecución de la cuota."""
        texto, numero = campos(cuerpo, texto=str, numero=int)
        if not (texto := _limpio(texto)):
            raise Rechazo(422, "El mensaje está vacío.")
        with cerrojos[visita.huella]:
            charla = None
            if numero or (visita.huella, id) in charlas.abiertas:
                charla = charlas.usar(visita, id)
                charla.admitir(numero)
                visita = charla.visita  # la que paga su modelo
            visita.cobrar()
            try:
                charla = charla or charlas.abrir(id, estrenar(visita))
                turno = charla.enviar(texto)
            except Exception:
                visita.devolver()
                raise
            charla.mensajes += 1
        return EnDirecto(_mensajes(charla, turno))

    @sitio.post("/api/chat/{id}/decision")
    def decidir(id: str, visita: Quien, cuerpo: _Cuerpo) -> EnDirecto:
        """No gasta cuota: acaba el mensaje que ya se cobró."""
        charla = charlas.usar(visita, id)
        propuesta, aprobar, motivo = campos(cuerpo, propuesta=int, aprobar=bool, motivo=str)
        if (motivo := _limpio(motivo)) and aprobar:
            raise Rechazo(422, "Un sí no admite condiciones: borra el motivo, o rechaza con él.")
        return EnDirecto(_mensajes(charla, charla.decidir(propuesta, aprobar or negativa(motivo))))

    @sitio.get("/api/chat/{id}")
    def mirar(id: str, visita: Quien) -> EnDirecto:
        charla = charlas.usar(visita, id)
        return EnDirecto(_mensajes(charla, charla.historia()))

    @sitio.post("/api/chat/{id}/detener", status_code=204)
    def detener(id: str, visita: Quien) -> None:
        charlas.usar(visita, id).cancelar()

    @sitio.post("/api/chat/{id}/cerrar", status_code=204)
    def cerrar(id: str, visita: Quien) -> None:
        charlas.cerrar((visita.huella, id))

    return sitio


def _limpio(texto: str) -> str:
    if len(texto) > MAX_TEXTO:
        raise Rechazo(413, f"El texto pasa de {MAX_TEXTO} caracteres: acórtalo.")
    return inofensivo(texto).strip()


def _mensajes(charla: Charla, sucesos: Iterable[Suceso]) -> Iterator[str]:
    """Uno por suceso y otro al acabar, con la propuesta que espera, si la hay."""
    numero = charla.mensajes
    yield LATIDO  # la página sabe ya que se aceptó, aunque el primer suceso tarde
    for suceso in map(charla.visita.tapar, sucesos):
        texto = inofensivo(getattr(suceso, "texto", "")) if suceso.tipo in ("trozo", "fin") else None
        yield mensaje({"tipo": suceso.tipo, "texto": texto, "html": suceso_html(suceso)})
    espera = charla.propuesta
    html = propuesta_html(espera) if espera else ""
    yield mensaje({"tipo": "listo", "numero": numero, "propuesta": espera and espera.id, "html": html})
