"""Upload the studio to a Hugging Face Space."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import tyro

from egocontrol.errors import InputError


def upload(
    space: Annotated[str, tyro.conf.arg(metavar="OWNER/NAME")],
    /,
    public: tyro.conf.FlagCreatePairsOff[bool] = False,
) -> None:
    """Upload this checkout's studio to a Hugging Face Space, which is created if it is new.

    Args:
        space: The Space's id.
        public: Let anyone visit a new Space. By default it is private. An existing one stays as it is.
    """
    from huggingface_hub import HfApi, get_token
    from huggingface_hub.errors import HfHubHTTPError, HFValidationError
    from huggingface_hub.utils import validate_repo_id

    from egocontrol.space import FOLDERS, assemble

    try:
        validate_repo_id(space)
    except HFValidationError:
        space = ""
    if "/" not in space:
        raise InputError("a Space's id is OWNER/NAME, in letters, digits, dots and dashes")
    if not get_token():
        raise InputError("log in first, with a token that can write: run `hf auth login`")

    with TemporaryDirectory(prefix="egocontrol-space-") as folder:
        assemble(Path(folder))
        hub = HfApi()
        try:
            address = hub.create_repo(
                space, repo_type="space", space_sdk="gradio", private=not public, exist_ok=True
            )
            hub.upload_folder(
                repo_id=space,
                repo_type="space",
                folder_path=folder,
                delete_patterns=[f"{name}/*" for name in FOLDERS],
                commit_message="Upload EgoControl Studio",
            )
        except HfHubHTTPError as error:
            cause = error.server_message or error.response.reason_phrase
            raise InputError(f"the Hub refused {space}: {cause}") from None
    print(f"{address} is building")
