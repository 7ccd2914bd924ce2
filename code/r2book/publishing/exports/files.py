"""XML files whose bytes depend on their content alone."""

import re
from xml.etree.ElementTree import Element, indent, tostring

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def element(tag: str, /, *content: Element | str, **attributes: str) -> Element:
    """An element that holds either text or other elements."""
    made = Element(tag, attributes)
    made.text = "".join(each for each in content if isinstance(each, str))
    made.extend([each for each in content if not isinstance(each, str)])
    return made


def xml_bytes(root: Element) -> bytes:
    indent(root, " ")
    body = _NOT_XML.sub("\ufffd", tostring(root, encoding="unicode"))
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{body}\n'.encode()
