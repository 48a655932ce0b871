"""A proxy that speaks HTTP or SOCKS5, wants a password, and leads to one server only."""

import asyncio
import base64
from contextlib import asynccontextmanager, suppress
from urllib.parse import urlsplit

USER, PASSWORD = "school", "proxy-password"


class FakeProxy:
    def __init__(self, target):
        self.target = urlsplit(target)
        self.address = None
        self.connections = 0

    def url(self, scheme, password=PASSWORD):
        return f"{scheme}://{USER}:{password}@{self.address}"

    async def handle(self, reader, writer):
        with suppress(ConnectionError, asyncio.IncompleteReadError):
            first = await reader.readexactly(1)
            head = await (self._socks(reader, writer) if first == b"\x05" else self._http(first, reader, writer))
            if head is not None:
                self.connections += 1
                from_server, to_server = await asyncio.open_connection(self.target.hostname, self.target.port)
                to_server.write(head)
                await asyncio.gather(_copy(reader, to_server), _copy(from_server, writer))
        writer.close()

    async def _http(self, first, reader, writer):
        head = first + await reader.readuntil(b"\r\n\r\n")
        if base64.b64encode(f"{USER}:{PASSWORD}".encode()) in head and self.target.netloc.encode() in head.split()[1]:
            return head
        writer.write(b"HTTP/1.1 407 Proxy Authentication Required\r\nContent-Length: 0\r\n\r\n")
        return None

    async def _socks(self, reader, writer):
        await _counted(reader)
        writer.write(b"\x05\x02")
        await reader.readexactly(1)
        if (await _counted(reader), await _counted(reader)) != (USER.encode(), PASSWORD.encode()):
            writer.write(b"\x01\x01")
            return None
        writer.write(b"\x01\x00")
        if await reader.readexactly(10) != b"\x05\x01\x00\x01\x7f\x00\x00\x01" + self.target.port.to_bytes(2):
            return None
        writer.write(b"\x05\x00\x00\x01" + bytes(6))
        return b""


async def _counted(reader):
    return await reader.readexactly((await reader.readexactly(1))[0])


async def _copy(reader, writer):
    try:
        while chunk := await reader.read(65536):
            writer.write(chunk)
    finally:
        writer.close()


@asynccontextmanager
async def fake_proxy(target):
    proxy = FakeProxy(target)
    server = await asyncio.start_server(proxy.handle, "127.0.0.1", 0)
    proxy.address = f"127.0.0.1:{server.sockets[0].getsockname()[1]}"
    try:
        yield proxy
    finally:
        server.close()
