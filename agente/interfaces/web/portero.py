"""El portero: quién puede gastar, y cuánto. De cada token solo se guarda su huella."""

import hashlib
import hmac
import math
import re
import secrets
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from agente._errores import EntradaInvalida
from agente.interfaces.texto import abreviar
from agente.interfaces.web.almacen import ejecutar, transaccion
from agente.interfaces.web.rechazos import AVISA, Rechazo, SinPresupuesto

PorNombre = dict[str, str]

# Los de un token: `cuota` ejecuciones cada `dias` días, y un `presupuesto` en tokens del modelo.
TOPES = {"cuota": 20, "dias": 30, "por_minuto": 5, "presupuesto": 300_000, "llamadas_por_minuto": 60}
_DIA = 86_400
_COMILLAS = "\"'‘’“”«»´`"
_NOMBRE = re.compile(rf"[{_COMILLAS}]?\w[\w{_COMILLAS} .,·@+()/–-]{{0,99}}")  # así nunca es una fórmula


def huella(token: str) -> str:
    """Basta SHA-256, sin sal: un token es azar, no una contraseña que esté en un diccionario."""
    return hashlib.sha256(token.encode("utf-8", "replace")).hexdigest()


def comprobar_nombre(nombre: str) -> str:
    if not _NOMBRE.fullmatch(nombre):
        raise EntradaInvalida(
            f"El nombre «{abreviar(nombre, 40)}» no sirve. Ha de empezar por una letra o una cifra, "
            "y admite hasta 100, con espacios, comillas y los signos . , @ + ( ) / - _"
        )
    return nombre


def token_nuevo() -> str:
    return "ag_" + secrets.token_urlsafe(24)


@dataclass(frozen=True)
class Portero:
    """`ruta` guarda los tokens con cuota. `maestro` es el de quien aloja el servidor, y no la tiene."""

    ruta: Path | None = None
    maestro: str = field(default="", repr=False)
    reloj: Callable[[], float] = field(default=time.time, repr=False)

    def identificar(self, token: str) -> str | None:
        """El nombre de un token vigente, o `None` si es el maestro. A cualquier otro, un 401."""
        presentada = huella(token)
        if self.maestro and hmac.compare_digest(presentada, huella(self.maestro)):
            return None
        with transaccion(self.ruta) as bd:
            vigentes = bd.execute("SELECT nombre, huella FROM tokens WHERE NOT revocado").fetchall()
        for nombre, guardada in vigentes:
            if hmac.compare_digest(presentada, guardada):
                return str(nombre)
        causa = "El token no es válido o está revocado" if token else "Falta el token"
        raise Rechazo(401, f"{causa}: pide uno a quien aloja este servidor.")

    # Los análisis y los mensajes de un chat se cuentan por unidades.

    def cobrar(self, token: str) -> int | None:
        """Apunta una ejecución y da su número, o un 429. Es una sola transacción: nadie se cuela."""
        if (nombre := self.identificar(token)) is None:
            return None
        with transaccion(self.ruta, escribir=True) as bd:
            ficha = _ficha(bd, nombre)
            if len(usos := self._recientes(bd, "usos", nombre, ficha["dias"] * _DIA)) >= ficha["cuota"]:
                motivo = f"Este token agotó su cuota ({ficha['cuota']} cada {ficha['dias']} d). Pide otro."
                raise Rechazo(429, motivo, usos[-ficha["cuota"]])
            self._frenar(bd, "usos", nombre, ficha["por_minuto"])
            return bd.execute("INSERT INTO usos VALUES (?, ?)", (nombre, self.reloj())).lastrowid

    def devolver(self, uso: int) -> None:
        """Deshace ese `cobrar`."""
        ejecutar(self.ruta, "DELETE FROM usos WHERE rowid = ?", uso)

    def cuota(self, token: str) -> dict[str, int | None]:
        """Las ejecuciones que quedan y los segundos hasta que se libere otra. El maestro no las cuenta."""
        if (nombre := self.identificar(token)) is None:
            return {"cuota": None, "quedan": None, "espera": None}
        with transaccion(self.ruta) as bd:
            cuota, dias = bd.execute("SELECT cuota, dias FROM tokens WHERE nombre = ?", (nombre,)).fetchone()
            usos = self._recientes(bd, "usos", nombre, dias * _DIA)
        return {"cuota": cuota, "quedan": cuota - len(usos), "espera": min(usos, default=None)}

    # Las llamadas de una clase se cuentan por tokens del modelo, que solo se saben al final.

    def reservar(self, token: str, maximo: int) -> int | None:
        """Da por gastado lo máximo que puede costar una llamada y da su número, o un 429."""
        nombre = self.identificar(token)
        with transaccion(self.ruta, escribir=True) as bd:
            (queda,) = bd.execute("SELECT total - gastado FROM clase").fetchone()
            _exigir_saldo("El presupuesto de la clase", queda, maximo)
            if nombre is not None:
                ficha = _ficha(bd, nombre)
                _exigir_saldo("Tu presupuesto", ficha["presupuesto"] - ficha["gastado"], maximo)
                self._frenar(bd, "llamadas", nombre, ficha["llamadas_por_minuto"])
            llamada = (nombre, self.reloj(), maximo)
            return bd.execute("INSERT INTO llamadas VALUES (NULL, ?, ?, ?)", llamada).lastrowid

    def liquidar(self, reserva: int | None, gasto: int) -> None:
        """Cambia lo reservado por lo que costó de verdad. Lo que nadie liquida se queda como gastado."""
        ejecutar(self.ruta, "UPDATE llamadas SET gasto = ? WHERE id = ?", gasto, reserva)

    def gasto(self) -> dict[str, Any]:
        """Los tokens del modelo gastados o reservados: los de la clase y los de cada persona."""
        with transaccion(self.ruta) as bd:
            clase = bd.execute("SELECT total, gastado FROM clase").fetchone()
            personas = bd.execute(
                "SELECT nombre, count(id) AS llamadas, coalesce(sum(gasto), 0) AS gastado, presupuesto"
                " FROM tokens LEFT JOIN llamadas USING (nombre) GROUP BY nombre ORDER BY gastado DESC, nombre"
            )
            return dict(clase, personas=[dict(fila) for fila in personas])

    def presupuestar(self, tokens: int, nombre: str | None = None) -> None:
        """Fija el presupuesto de una persona o, sin `nombre`, el total de la clase."""
        _acotar("presupuesto", tokens)
        if nombre is not None:
            return self._fijar(nombre, "presupuesto", tokens)
        ejecutar(self._archivo(), "UPDATE clase SET total = ?", tokens)

    # Quién tiene token.

    def crear(self, nombre: str, **topes: int) -> str:
        """Un token, con `cuota`, `dias` o los otros topes. Es la única vez que se puede ver."""
        with self.repartir([nombre], {}, **topes) as tokens:
            return tokens[nombre]

    @contextmanager
    def repartir(self, nombres: Iterable[str], correos: PorNombre, **topes: int) -> Iterator[PorNombre]:
        """Un token para cada nombre, o ninguno si falla el `with`. Apunta `correos`, de nuevos o no.

        Un nombre revocado estrena token y cuota, pero los tokens del modelo que gastó siguen a su cuenta.
        """
        tokens = {comprobar_nombre(nombre): token_nuevo() for nombre in nombres}
        topes = TOPES | {tope: _acotar(tope, valor) for tope, valor in topes.items()}
        with transaccion(self._archivo(), escribir=True) as bd:
            for nombre, token in tokens.items():
                if (ficha := _ficha(bd, nombre)) and not ficha["revocado"]:
                    raise EntradaInvalida(f"Ya hay un token para «{nombre}»: revócalo o elige otro nombre.")
                bd.execute(
                    "REPLACE INTO tokens VALUES (:nombre, :huella, :por_minuto, :cuota, :dias, 0,"
                    " :presupuesto, :llamadas_por_minuto,"
                    " coalesce((SELECT correo FROM tokens WHERE nombre = :nombre), ''))",
                    dict(topes, nombre=nombre, huella=huella(token)),
                )
                bd.execute("DELETE FROM usos WHERE nombre = ?", (nombre,))
            for nombre, correo in correos.items():
                bd.execute("UPDATE tokens SET correo = ? WHERE nombre = ?", (correo, nombre))
            yield tokens

    def listar(self) -> list[dict[str, Any]]:
        """Cada token, con sus límites y las ejecuciones que cuentan hoy para su cuota."""
        with transaccion(self.ruta) as bd:
            filas = bd.execute(
                "SELECT nombre, correo, cuota, dias, por_minuto, revocado, (SELECT count(*) FROM usos u"
                " WHERE u.nombre = t.nombre AND instante > ? - dias * ?) AS usadas FROM tokens t ORDER BY 1",
                (self.reloj(), _DIA),
            )
            return [dict(fila, revocado=bool(fila["revocado"])) for fila in filas]

    def revocar(self, nombre: str) -> None:
        """Vale desde la petición siguiente, sin reiniciar el servidor."""
        self._fijar(nombre, "revocado", 1)

    def _fijar(self, nombre: str, columna: str, valor: int) -> None:
        if nombre not in [ficha["nombre"] for ficha in self.listar()]:
            raise EntradaInvalida("No hay ningún token con ese nombre. Míralos con: agente token listar")
        ejecutar(self.ruta, f"UPDATE tokens SET {columna} = ? WHERE nombre = ?", valor, nombre)

    def _archivo(self) -> Path:
        if self.ruta is None:
            raise EntradaInvalida("Este portero no tiene dónde guardar tokens: dale una ruta.")
        return self.ruta

    def _recientes(self, bd: Connection, tabla: str, nombre: str, segundos: int) -> list[int]:
        """De cada apunte suyo de los últimos `segundos`, cuántos le faltan para caducar. De menos a más."""
        desde = self.reloj() - segundos
        consulta = f"SELECT instante FROM {tabla} WHERE nombre = ? AND instante > ? ORDER BY instante"
        return [math.ceil(instante - desde) for (instante,) in bd.execute(consulta, (nombre, desde))]

    def _frenar(self, bd: Connection, tabla: str, nombre: str, por_minuto: int) -> None:
        if len(recientes := self._recientes(bd, tabla, nombre, 60)) >= por_minuto:
            espera = recientes[-por_minuto]
            raise Rechazo(429, f"Vas muy deprisa: vuelve a intentarlo dentro de {espera} s.", espera)


def _ficha(bd: Connection, nombre: str) -> Any:
    gastado = "SELECT coalesce(sum(gasto), 0) FROM llamadas WHERE nombre = tokens.nombre"
    return bd.execute(f"SELECT *, ({gastado}) AS gastado FROM tokens WHERE nombre = ?", (nombre,)).fetchone()


def _acotar(tope: str, valor: int) -> int:
    if tope not in TOPES:
        raise EntradaInvalida(f"No hay un límite «{tope}». Son estos: {', '.join(TOPES)}.")
    if not (minimo := 0 if tope == "presupuesto" else 1) <= valor <= 10**12:
        raise EntradaInvalida(f"El límite «{tope}» va de {minimo} a un billón.")
    return valor


def _exigir_saldo(de_quien: str, queda: int, maximo: int) -> None:
    if maximo > queda:
        cuenta = f"quedan {max(queda, 0)} tokens y puede costar {maximo}"
        raise SinPresupuesto(429, f"{de_quien} no da para esta llamada ({cuenta}): {AVISA}")
