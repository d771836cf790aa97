/** The SVG of each card and shape, by id. frontend.py makes this module from cangkul/art.py. */
export const ART: Record<string, string>;
