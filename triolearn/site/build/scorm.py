"""A SCORM 1.2 package: the browser edition, with one piece of work in it."""

from collections.abc import Iterable, Mapping
from io import BytesIO
from xml.etree.ElementTree import Element, SubElement, indent, tostring
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from triolearn.coursework.homework.bookmark import check_fit
from triolearn.coursework.homework.given import Homework
from triolearn.site.build.folder import site_files

_NAMESPACES = {
    "xmlns": "http://www.imsproject.org/xsd/imscp_rootv1p1p2",
    "xmlns:adlcp": "http://www.adlnet.org/xsd/adlcp_rootv1p2",
}


def scorm_package(homework: Homework, made: Mapping[str, bytes] | None = None) -> bytes:
    """`made` are the site's `assets`, if they are at hand."""
    check_fit(homework.work)
    files = site_files(made, homework=homework.fragment())
    del files["offline.js"]
    with ZipFile(written := BytesIO(), "w") as archive:
        archive.writestr("imsmanifest.xml", _manifest(homework, files), ZIP_DEFLATED)
        for path, data in files.items():
            archive.writestr(path, data, ZIP_STORED if path.endswith(".bin") else ZIP_DEFLATED)
    return written.getvalue()


def _manifest(homework: Homework, paths: Iterable[str]) -> bytes:
    name, title = f"triolearn-{homework.fingerprint}", "".join(filter(str.isprintable, homework.work.title))
    manifest = Element("manifest", _NAMESPACES, identifier=name, version="1")
    metadata = SubElement(manifest, "metadata")
    SubElement(metadata, "schema").text, SubElement(metadata, "schemaversion").text = "ADL SCORM", "1.2"
    organization = SubElement(SubElement(manifest, "organizations", default="all"), "organization", identifier="all")
    SubElement(organization, "title").text = title
    # A platform keeps pupils' records under the item's name, so other work in this one's place starts afresh.
    item = SubElement(organization, "item", identifier=f"{name}-item", identifierref="work")
    SubElement(item, "title").text = title
    kind = {"type": "webcontent", "adlcp:scormtype": "sco"}
    resource = SubElement(SubElement(manifest, "resources"), "resource", kind, identifier="work", href="index.html")
    for path in paths:
        SubElement(resource, "file", href=path)
    indent(manifest)
    data: bytes = tostring(manifest, "UTF-8", xml_declaration=True)
    return data
