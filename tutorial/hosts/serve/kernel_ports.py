"""This module chooses the ports on which kernels listen."""

import random
import socket
from contextlib import suppress

from jupyter_client.connect import LocalPortCache

PORTS = range(15_000, 32_000)  # These are below the ports that any system hands out by itself.


class KernelPorts(LocalPortCache):
    """Chooses each kernel's ports from a range that the system never hands out.

    Jupyter would ask the system for a free port, which the kernel opens seconds later. When a class arrives
    at once, the system may meanwhile give that port to another kernel, and the first then dies.
    """

    def find_available_port(self, ip: str) -> int:
        for port in random.sample(PORTS, 1000):
            if port not in self.currently_used_ports:
                with suppress(OSError), socket.socket() as probe:
                    probe.bind((ip, port))
                    self.currently_used_ports.add(port)
                    return port
        raise OSError(f"no port is free on {ip}")


def use_kernel_ports() -> None:
    """Make Jupyter use `KernelPorts` for every kernel that this process starts."""
    LocalPortCache.clear_instance()
    KernelPorts.instance()
