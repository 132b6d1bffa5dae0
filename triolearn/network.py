"""This computer's own addresses, read from its interfaces. Nothing is contacted."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, ip_address

_VIRTUAL = re.compile(
    r"docker|veth|virbr|br-|bridge\d|vnic|vmnet|vmware|vbox|virtual|wsl|tun|tap|wg\d|tailscale|vpn", re.IGNORECASE
)


def is_only_here(host: str | None) -> bool:
    """Whether a name or an address leads every device back to itself."""
    try:
        return ip_address(host or "").is_loopback
    except ValueError:
        return (host or "").rstrip(".").rpartition(".")[2] == "localhost"


def local_addresses() -> list[str]:
    import ifaddr  # It cannot be loaded in a browser.

    found = [(adapter.nice_name, ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    return likeliest_first((name, ip) for name, ip in found if isinstance(ip, str))


def likeliest_first(interfaces: Iterable[tuple[str, str]]) -> list[str]:
    """The IPv4 addresses at which a phone might reach this computer. Virtual machines and tunnels come last."""
    named = [(name, IPv4Address(address)) for name, address in interfaces]
    usable = [(name, ip) for name, ip in named if not (ip.is_loopback or ip.is_link_local or ip.is_unspecified)]
    usable.sort(key=lambda pair: (bool(_VIRTUAL.search(pair[0])), not pair[1].is_private))
    return list(dict.fromkeys(str(ip) for _name, ip in usable))
