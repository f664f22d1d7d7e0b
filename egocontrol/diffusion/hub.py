"""Files from a folder or from the Hugging Face hub."""

from pathlib import Path

from huggingface_hub import snapshot_download
from huggingface_hub.errors import GatedRepoError, HFValidationError, RepositoryNotFoundError

from egocontrol.errors import InputError


def fetch(source: str, patterns: list[str]) -> Path:
    """The folder `source`, or else a folder with the matching files of the hub's model of that id."""
    if (folder := Path(source).expanduser()).is_dir():
        return folder
    if source.count("/") != 1 or folder.exists():
        raise InputError(f"model {source!r} is neither a folder nor a hub id such as owner/name")
    try:
        return Path(snapshot_download(source, allow_patterns=patterns))
    except GatedRepoError:
        raise InputError(
            f"{source} is gated: accept its licence at https://huggingface.co/{source}, "
            "then run `hf auth login`"
        ) from None
    except (RepositoryNotFoundError, HFValidationError):
        raise InputError(
            f"model {source!r} is not a folder, and the hub has no such model; "
            "check the name, or run `hf auth login` if it is private"
        ) from None
    except OSError as error:
        cause = str(error).partition("\n")[0]
        raise InputError(f"model {source!r} is not a folder, and could not be downloaded: {cause}") from None
