"""A Dask cluster as the runner's executor."""

import logging
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from importlib.metadata import version

from engine.errors import BadFile, DealhouseError
from engine.extras import require
from sims.parallel.runner import OnProgress, Runner

_PATIENCE_SECONDS = 3


@contextmanager
def cluster_runner(address: str, on_progress: OnProgress | None = None) -> Iterator[Runner]:
    """A runner on a Dask cluster.

    Each worker needs this release of Dealhouse. Dask runs a lost worker's chunks again.
    """
    require("distributed", "cluster", "A cluster")
    from distributed import Client, KilledWorker

    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    try:
        client = Client(address, timeout=_PATIENCE_SECONDS, set_as_default=False)
    except (OSError, ValueError):
        raise DealhouseError(f"No Dask scheduler answers at {address}.") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=3 * _PATIENCE_SECONDS)
        except TimeoutError:
            raise DealhouseError(f"The Dask scheduler at {address} has no workers.") from None
        # A function of ours would need Dealhouse there just to be sent.
        releases = client.run(version, "dealhouse", on_error="return").values()
        if any(release != version("dealhouse") for release in releases):
            raise DealhouseError(
                f"Each worker at {address} needs Dealhouse {version('dealhouse')}."
            )
        try:
            # Without pure=False, Dask would take two calls that look alike for one.
            yield Runner(
                sum(client.nthreads().values()), client.get_executor(pure=False), on_progress
            )
        except BadFile as error:
            cause = f"on a worker, which is not sent the files that this one imports: {error.cause}"
            raise BadFile(error.path, cause, error.line) from None
        except (CancelledError, KilledWorker, OSError, ImportError) as error:
            raise DealhouseError(
                f"The cluster at {address} failed: {type(error).__name__}: {error}"
            ) from None
