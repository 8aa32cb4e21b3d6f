"""Starting JupyterLab on the course."""

from pathlib import Path

from jupyterlab.labapp import LabApp

from casebook.records import MAX_BYTES


def open_course(folder: Path, first: str, *, browser: bool, port: int | None) -> None:
    """Serve the folder, open at its notebook `first`, until Ctrl-C or File > Shut Down."""
    options = [
        f"--ServerApp.root_dir={folder.resolve()}",
        f"--ServerApp.open_browser={browser}",
        f"--LabApp.open_browser={browser}",
        f"--LabApp.default_url=/lab/tree/{first}",
        # Containers often have no other user.
        "--ServerApp.allow_root=True",
        # An upload to the workbench travels as one message, and the usual limit is 10 MB.
        f"--ServerApp.tornado_settings={{'websocket_max_message_size': {2 * MAX_BYTES}}}",
        # The usual manager fetches a list of extensions from the network.
        "--LabApp.extension_manager=readonly",
    ]
    if port is not None:
        options.append(f"--ServerApp.port={port}")
    LabApp.launch_instance(options)  # type: ignore[no-untyped-call]
