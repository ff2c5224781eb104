"use strict";

const KEPT_PARTS = 24;

/** Parts of the original pictures. The latest are kept, and those that come next can be fetched ahead. */
const parts = {
  kept: new Map(),

  /** Gives a promise of `{ image, region }`. */
  fetch(picture, region, longest) {
    const [x0, y0, x1, y1] = region;
    return this.load(`api/part?${new URLSearchParams({ picture, x0, y0, x1, y1, longest })}`, region);
  },

  load(path, region) {
    const part = this.kept.get(path) ?? answerTo(path)
      .then(async (response) => ({ image: await createImageBitmap(await response.blob()), region }));
    this.kept.delete(path);
    this.kept.set(path, part);
    if (this.kept.size > KEPT_PARTS) this.kept.delete(this.kept.keys().next().value);
    part.catch(() => this.kept.delete(path)); // the card may be back at the next try
    return part;
  },
};
