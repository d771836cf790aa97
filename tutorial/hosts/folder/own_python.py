"""This module defines the only kind of kernel in which a notebook is served or published."""

import sys
from typing import Any

from jupyter_client.kernelspec import KernelSpec, KernelSpecManager


class OwnPython(KernelSpecManager):
    """Offers only the Python that runs the server, whatever a notebook asks for and whatever is installed."""

    def find_kernel_specs(self) -> dict[str, str]:
        return {"python3": ""}

    def get_all_specs(self) -> dict[str, Any]:
        return {"python3": {"resource_dir": "", "spec": self.get_kernel_spec("python3").to_dict()}}

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        argv = [
            sys.executable,
            "-Xfrozen_modules=off",
            "-P",  # The kernel starts among the notebooks, where there may be a tutorial.py.
            "-m",
            f"{__package__}.kernel",
            "-f",
            "{connection_file}",
        ]
        return KernelSpec(argv=argv, display_name="Python 3", language="python")
