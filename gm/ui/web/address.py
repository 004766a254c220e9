"""Where the server listens, and under which address the home network finds it."""

import errno
import io
import socket
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network

import ifaddr
import segno

from gm.problem import Problem

LOOPBACK = "127.0.0.1"
LOCAL_NAMES = (LOOPBACK, "localhost")
# Home routers hand out the first range nearly always; VPNs and containers favour the other two.
_HOME_RANGES = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "tun", "utun", "wg", "bridge")
_VIRTUAL_ON_WINDOWS = ("virtual", "vmware", "vpn")


@dataclass(frozen=True)
class BoardAddress:
    port: int
    token: str | None = None
    """None if only this computer is served."""
    lan: tuple[str, ...] = ()
    """This computer's addresses on the home network."""

    @property
    def local_url(self) -> str:
        return f"http://{LOOPBACK}:{self.port}/"

    @property
    def url(self) -> str:
        if not self.token:
            return self.local_url
        host = self.lan[0] if self.lan else LOOPBACK
        return f"http://{host}:{self.port}/{self.token}/"

    def hosts(self, names: tuple[str, ...]) -> set[str]:
        """The `Host` headers for these names. Browsers leave the default port out."""
        headers = {f"{name}:{self.port}" for name in names}
        if self.port == 80:
            headers.update(names)
        return headers

    def qr_text(self) -> str:
        """For a terminal with light text."""
        picture = io.StringIO()
        segno.make_qr(self.url).terminal(picture, border=2, compact=True)
        return picture.getvalue().rstrip("\n")

    def qr_svg(self) -> bytes:
        picture = io.BytesIO()
        segno.make_qr(self.url).save(picture, kind="svg", border=2, light="#fff", omitsize=True)
        return picture.getvalue()


def lan_addresses() -> list[str]:
    """This computer's IPv4 addresses, likeliest first. They are read from the interfaces: no packet is sent."""
    found = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        virtual = name.startswith(_VIRTUAL) or any(word in name for word in _VIRTUAL_ON_WINDOWS)
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str)):
            if not (address.is_loopback or address.is_link_local):
                found.append((virtual, [address not in network for network in _HOME_RANGES], address))
    return [str(address) for *_, address in sorted(found)]


def listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise Problem("web.port_invalid", port=str(port))
    try:
        return socket.create_server((host, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Problem("web.port_busy", port=str(port)) from error
        reason = errno.errorcode.get(error.errno or 0, "?")
        raise Problem("web.port_refused", port=str(port), reason=reason) from error
