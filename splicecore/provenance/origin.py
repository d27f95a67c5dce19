"""What a file declares of its own making: the one thing to tell before any pixel is judged."""

from dataclasses import dataclass, replace

from splicecore.imaging.photo import Photo
from splicecore.provenance.credentials import Credentials, read_credentials
from splicecore.provenance.generators import generator_statements
from splicecore.provenance.labels import label_statements
from splicecore.provenance.metadata import Metadata, read_metadata
from splicecore.provenance.signed_statements import signed_statement
from splicecore.provenance.statements import Declared, Statement, weightiest


@dataclass(frozen=True, eq=False)
class Origin:
    metadata: Metadata
    credentials: Credentials
    statement: Statement | None
    """The weightiest thing that the file says of how it was made."""

    @property
    def declared(self) -> Declared | None:
        return self.statement.declared if self.statement else None


def read_origin(data: bytes) -> Origin:
    """What the file with these bytes declares. It decodes no picture, and contacts no host.

    Raises:
        TrustListError: If other lists than the bundled ones were asked for and cannot be read.

    Example:
        >>> from pathlib import Path
        >>> origin = read_origin(Path("examples/tower.jpg").read_bytes())
        >>> origin.declared, origin.credentials.status
        (None, 'absent')
    """
    metadata = read_metadata(data)
    credentials = read_credentials(data, metadata.format)
    found = [signed_statement(credentials), *generator_statements(metadata)]
    statement = _merged([*filter(None, found), *label_statements(metadata)])
    for name, value in credentials.manifest.properties if credentials.manifest else ():
        metadata.xmp[name].append(value)  # some cameras record the place and time only there
    return Origin(metadata, credentials, statement)


def origin_of(photo: Photo) -> Origin:
    """Of the file that `photo` was loaded from. It is kept with the photo."""
    return photo.derived(_of_its_file)


def _of_its_file(photo: Photo) -> Origin:
    return read_origin(photo.file)


def _merged(statements: list[Statement]) -> Statement | None:
    """The weightiest, with the tool and prompt of another that is as good and says the same."""
    if (lead := weightiest(statements)) is None:
        return None
    alike = [s for s in statements if (s.kind, s.signature) == (lead.kind, lead.signature)]
    return replace(
        lead,
        tool=next((each.tool for each in alike if each.tool), ""),
        prompt=next((each.prompt for each in alike if each.prompt), ""),
        model=next((each.model for each in alike if each.model), ""),
    )
