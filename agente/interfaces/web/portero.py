"""El portero: quién puede gastar, y cuánto. De cada token solo se guarda su huella."""

import hashlib
import hmac
import math
import re
import secrets
import sqlite3
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from agente._errores import EntradaInvalida, ErrorClaro
from agente.interfaces.texto import abreviar
from agente.interfaces.web.almacen import LLAMADAS_POR_MINUTO, PRESUPUESTO, transaccion

AVISA = "avisa a quien aloja este servidor."
_DIA = 86_400
_MAX_PRESUPUESTO = 10**12
_COMILLAS = "\"'‘’“”«»´`"
_NOMBRE = re.compile(rf"[{_COMILLAS}]?\w[\w{_COMILLAS} .,·@+()/–-]{{0,99}}")  # así nunca es una fórmula


class Rechazo(ErrorClaro):
    """Una petición que no pasa: su código HTTP, la espera que lo arregla y su `code` para OpenAI."""

    def __init__(self, codigo: int, motivo: str, espera: int | None = None, clave: str = "") -> None:
        super().__init__(motivo)
        self.codigo, self.espera, self.clave = codigo, espera, clave


class SinPresupuesto(Rechazo):
    """La reserva de una llamada no cabe en lo que queda."""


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

    def cobrar(self, token: str) -> None:
        """Apunta una ejecución, o da un 429. Mira y apunta en una sola transacción: nadie se cuela."""
        if (nombre := self.identificar(token)) is None:
            return
        with transaccion(self.ruta, escribir=True) as bd:
            ahora, ficha = self.reloj(), _ficha(bd, nombre)
            ritmo = _espera(bd, "usos", nombre, ficha["por_minuto"], ahora - 60)
            if cuota := _espera(bd, "usos", nombre, ficha["cuota"], ahora - ficha["dias"] * _DIA):
                motivo = f"Este token agotó su cuota ({ficha['cuota']} cada {ficha['dias']} d). Pide otro."
                raise Rechazo(429, motivo, max(cuota, ritmo))
            _frenar(ritmo)
            bd.execute("INSERT INTO usos VALUES (?, ?)", (nombre, ahora))

    def devolver(self, token: str) -> None:
        """Deshace el último `cobrar`."""
        nombre, ultimo = self.identificar(token), "SELECT max(rowid) FROM usos WHERE nombre = ?"
        with transaccion(self.ruta, escribir=True) as bd:
            bd.execute(f"DELETE FROM usos WHERE rowid = ({ultimo})", (nombre,))

    def cuota(self, token: str) -> dict[str, int | None]:
        """Las ejecuciones que quedan y los segundos hasta que se libere otra. El maestro no las cuenta."""
        if (nombre := self.identificar(token)) is None:
            return {"cuota": None, "quedan": None, "espera": None}
        with transaccion(self.ruta) as bd:
            ficha = _ficha(bd, nombre)
            desde = self.reloj() - ficha["dias"] * _DIA
            consulta = "SELECT count(*) FROM usos WHERE nombre = ? AND instante > ?"
            usadas = min(bd.execute(consulta, (nombre, desde)).fetchone()[0], ficha["cuota"])
            espera = _espera(bd, "usos", nombre, usadas, desde) if usadas else None
        return {"cuota": ficha["cuota"], "quedan": ficha["cuota"] - usadas, "espera": espera}

    # Las llamadas de una clase se cuentan por tokens del modelo, que solo se saben al final.

    def reservar(self, token: str, maximo: int) -> int:
        """Da por gastado lo máximo que puede costar una llamada, o da un 429. Devuelve su número."""
        nombre = self.identificar(token)
        with transaccion(self.ruta, escribir=True) as bd:
            ahora = self.reloj()
            consulta = "SELECT total - gastado FROM clase"
            _exigir_saldo("El presupuesto de la clase", bd.execute(consulta).fetchone()[0], maximo)
            if nombre is not None:
                ficha = _ficha(bd, nombre)
                consulta = "SELECT coalesce(sum(gasto), 0) FROM llamadas WHERE nombre = ?"
                gastado = bd.execute(consulta, (nombre,)).fetchone()[0]
                _exigir_saldo("Tu presupuesto", ficha["presupuesto"] - gastado, maximo)
                _frenar(_espera(bd, "llamadas", nombre, ficha["llamadas_por_minuto"], ahora - 60))
            fila = bd.execute("INSERT INTO llamadas VALUES (NULL, ?, ?, ?)", (nombre, ahora, maximo))
            return fila.lastrowid or 0

    def liquidar(self, reserva: int, gasto: int) -> None:
        """Cambia lo reservado por lo que costó de verdad. Lo que nadie liquida se queda como gastado."""
        with transaccion(self.ruta, escribir=True) as bd:
            bd.execute("UPDATE llamadas SET gasto = ? WHERE id = ?", (gasto, reserva))

    def gasto(self) -> dict[str, Any]:
        """Los tokens del modelo gastados o reservados: los de la clase y los de cada persona."""
        with transaccion(self.ruta) as bd:
            clase = bd.execute("SELECT total, gastado FROM clase").fetchone()
            personas = bd.execute(
                "SELECT nombre, count(id) AS llamadas, coalesce(sum(gasto), 0) AS gastado, presupuesto"
                " FROM tokens LEFT JOIN llamadas USING (nombre) GROUP BY nombre ORDER BY gastado DESC, nombre"
            )
            return dict(clase) | {"personas": [dict(fila) for fila in personas]}

    def presupuestar(self, tokens: int, nombre: str | None = None) -> None:
        """Fija el presupuesto de una persona o, sin `nombre`, el total de la clase."""
        _comprobar_presupuesto(tokens)
        if nombre is not None:
            return self._cambiar(nombre, "presupuesto", tokens)
        with transaccion(self._archivo(), escribir=True) as bd:
            bd.execute("UPDATE clase SET total = ?", (tokens,))

    # Quién tiene token.

    def crear(
        self,
        nombre: str,
        *,
        cuota: int = 20,
        dias: int = 30,
        por_minuto: int = 5,
        presupuesto: int = PRESUPUESTO,
        llamadas_por_minuto: int = LLAMADAS_POR_MINUTO,
    ) -> str:
        """Un token para `cuota` ejecuciones cada `dias` días. Es la única vez que se puede ver."""
        limites = (cuota, dias, por_minuto, presupuesto, llamadas_por_minuto)
        if not (creados := self.crear_varios([nombre], lambda _: None, *limites)):
            raise EntradaInvalida(f"Ya hay un token que se llama «{nombre}»: revócalo o elige otro nombre.")
        return creados[nombre]

    def crear_varios(
        self,
        nombres: Iterable[str],
        entregar: Callable[[dict[str, str]], object],
        cuota: int,
        dias: int,
        por_minuto: int,
        presupuesto: int,
        llamadas_por_minuto: int,
        correos: Iterable[tuple[str, str]] = (),
    ) -> dict[str, str]:
        """Un token para cada nombre que no tenga uno vigente. Si algo falla, también `entregar`, ninguno.

        Un nombre revocado estrena token y cuota, pero los tokens del modelo que gastó siguen a su cuenta.
        `correos` apunta el de cada nombre, nuevo o no.
        """
        tokens = {comprobar_nombre(nombre): token_nuevo() for nombre in nombres}
        if not all(1 <= tope <= 1_000_000 for tope in (cuota, dias, por_minuto, llamadas_por_minuto)):
            raise EntradaInvalida("La cuota, los días y el ritmo por minuto van de 1 a 1000000.")
        _comprobar_presupuesto(presupuesto)
        with transaccion(self._archivo(), escribir=True) as bd:
            for (vigente,) in bd.execute("SELECT nombre FROM tokens WHERE NOT revocado").fetchall():
                tokens.pop(vigente, None)
            for nombre, token in tokens.items():
                fila = (nombre, huella(token), por_minuto, cuota, dias, presupuesto, llamadas_por_minuto)
                correo = "coalesce((SELECT correo FROM tokens WHERE nombre = ?), '')"
                bd.execute(f"REPLACE INTO tokens VALUES (?, ?, ?, ?, ?, 0, ?, ?, {correo})", (*fila, nombre))
                bd.execute("DELETE FROM usos WHERE nombre = ?", (nombre,))
            bd.executemany("UPDATE tokens SET correo = ? WHERE nombre = ?", ((c, n) for n, c in correos))
            entregar(tokens)
        return tokens

    def listar(self) -> list[dict[str, Any]]:
        """Cada token, con sus límites y las ejecuciones que cuentan hoy para su cuota."""
        with transaccion(self.ruta) as bd:
            filas = bd.execute(
                "SELECT nombre, correo, cuota, dias, por_minuto, revocado, (SELECT count(*) FROM usos u"
                " WHERE u.nombre = t.nombre AND instante > ? - dias * ?) AS usadas FROM tokens t ORDER BY 1",
                (self.reloj(), _DIA),
            )
            return [dict(fila) | {"revocado": bool(fila["revocado"])} for fila in filas]

    def revocar(self, nombre: str) -> None:
        """Vale desde la petición siguiente, sin reiniciar el servidor."""
        self._cambiar(nombre, "revocado", 1)

    def _cambiar(self, nombre: str, columna: str, valor: int) -> None:
        if nombre not in [ficha["nombre"] for ficha in self.listar()]:
            raise EntradaInvalida("No hay ningún token con ese nombre. Míralos con: agente token listar")
        with transaccion(self.ruta, escribir=True) as bd:
            bd.execute(f"UPDATE tokens SET {columna} = ? WHERE nombre = ?", (valor, nombre))

    def _archivo(self) -> Path:
        if self.ruta is None:
            raise EntradaInvalida("Este portero no tiene dónde guardar tokens: dale una ruta.")
        return self.ruta


def _ficha(bd: sqlite3.Connection, nombre: str) -> Any:
    return bd.execute("SELECT * FROM tokens WHERE nombre = ?", (nombre,)).fetchone()


def _espera(bd: sqlite3.Connection, tabla: str, nombre: str, tope: int, desde: float) -> int:
    """Los segundos que faltan para que quede un hueco en la ventana que empieza en `desde`; 0 si lo hay."""
    recientes = f"SELECT instante FROM {tabla} WHERE nombre = ? AND instante > ? ORDER BY 1 DESC"
    uso = bd.execute(f"{recientes} LIMIT 1 OFFSET ?", (nombre, desde, tope - 1)).fetchone()
    return math.ceil(uso[0] - desde) if uso else 0


def _frenar(espera: int) -> None:
    if espera:
        raise Rechazo(429, f"Vas muy deprisa: vuelve a intentarlo dentro de {espera} s.", espera)


def _exigir_saldo(de_quien: str, queda: int, maximo: int) -> None:
    if maximo > queda:
        cuenta = f"quedan {max(queda, 0)} tokens y puede costar {maximo}"
        raise SinPresupuesto(429, f"{de_quien} no da para esta llamada ({cuenta}): {AVISA}")


def _comprobar_presupuesto(tokens: int) -> None:
    if not 0 <= tokens <= _MAX_PRESUPUESTO:
        raise EntradaInvalida(f"Un presupuesto va de 0 a {_MAX_PRESUPUESTO} tokens.")
