/** The SVG of each card and shape, by id. export/bundle.py makes this module from cangkul/picture/art.py. */
export const ART: Record<string, string>;
