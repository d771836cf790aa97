"""The ports on which kernels listen."""

import random
import socket
from contextlib import suppress

from jupyter_client.connect import LocalPortCache

PORTS = range(15_000, 32_000)  # Below those that any system hands out by itself.


class KernelPorts(LocalPortCache):
    """Jupyter asks the system for a free port, and a kernel opens it seconds later.

    When a class arrives at once, the system may meanwhile give it to another kernel, and the first then dies.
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
    LocalPortCache.clear_instance()
    KernelPorts.instance()
