"""This module lists the HTML that a notebook may put on a page.

It allows all that shows something, and nothing that runs or that restyles the page.
"""

from string import ascii_lowercase

import nh3


def _names(text: str) -> set[str]:
    return set(text.split())


TAGS = nh3.ALLOWED_TAGS | _names("""
    address audio big embed font iframe input label meter object picture progress section source tfoot track video
    math semantics annotation menclose merror mfrac mi mmultiscripts mn mo mover mpadded mphantom mprescripts mroot
    mrow ms mspace msqrt mstyle msub msubsup msup mtable mtd mtext mtr munder munderover
    svg circle clipPath defs desc ellipse g image line linearGradient marker path polygon polyline radialGradient
    rect stop symbol text title tspan use
""")
ADDRESS_ATTRIBUTES = _names("href src poster data")  # The attributes whose values are addresses.
ATTRIBUTES = ADDRESS_ATTRIBUTES | _names("""
    id name class style title lang dir alt width height align valign border bgcolor color face size colspan rowspan
    scope start reversed type value min max checked disabled open target download controls loop muted preload kind
    srclang label allow allowfullscreen frameborder sandbox loading role aria-label aria-hidden
    display displaystyle scriptlevel mathvariant mathcolor mathsize stretchy fence form separator accent accentunder
    largeop movablelimits minsize maxsize lspace rspace linethickness notation columnalign columnlines columnspacing
    rowlines rowspacing depth voffset symmetric columnspan
    viewBox preserveAspectRatio x y x1 y1 x2 y2 cx cy dx dy r rx ry d points transform fill fill-opacity fill-rule
    opacity stroke stroke-width stroke-dasharray stroke-linecap stroke-linejoin stroke-opacity offset stop-color
    clip-path marker-end marker-start markerWidth markerHeight refX refY orient font-family font-size font-weight
    text-anchor dominant-baseline
""")
STYLES = _names("""
    color background background-color opacity font font-family font-size font-style font-weight line-height
    letter-spacing text-align text-decoration text-indent text-transform vertical-align white-space direction
    display float clear overflow width min-width max-width height min-height max-height gap flex flex-direction
    flex-wrap align-items justify-content grid-template-columns list-style-type border-collapse border-color
    border-radius border-style border-width box-shadow fill stroke stroke-width
    justify-items math-depth math-shift math-style
""") | {
    box + side
    for box in ("margin", "padding", "border")
    for side in ("", "-top", "-right", "-bottom", "-left")
}
# "file" and Windows' drive letters are let through only so that the author can be told of such addresses.
SCHEMES = nh3.ALLOWED_URL_SCHEMES | {"about", "attachment", "data", "file", *ascii_lowercase}
# These tags are dropped without a remark to the author, since a reader would not miss them.
DROPPED_QUIETLY = _names("html head body meta style")
