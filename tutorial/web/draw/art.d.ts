/** The SVG of each card and shape, by id. export/bundle.py makes this module from cangkul/art/faces.py. */
export const ART: Record<string, string>;
