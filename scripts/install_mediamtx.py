"""Installs the RTSP server that the tests use from conda-forge, with no need for conda itself."""

import asyncio
import os
import sys

import rattler


async def main(prefix):
    records = await rattler.solve(
        ["conda-forge"], ["mediamtx"], virtual_packages=rattler.VirtualPackage.detect()
    )
    await rattler.install(records, prefix, show_progress=False)


asyncio.run(main(sys.argv[1]))
# Now and then, rattler's threads abort an interpreter that is shutting down (pyo3-async-runtimes #40).
os._exit(0)
