"use strict";

const SETTLE_MS = 80, MAX_PART_PX = 4096, CONTEXT = 4;

/** One picture with its boxes. It shows the whole at the screen's size, and over that the part in view, in full detail. */
class Viewer extends Surface {
  constructor(canvas, { onChoose, onDrawn, onShown }) {
    super(canvas, [0.01, 16]);
    Object.assign(this, { onChoose, onDrawn, onShown, view: null, layers: {}, marks: [], chosen: null, isDrawing: false, sketch: null });
  }

  /**
   * `view` has the picture and its size, and may have a box to start at and crops that the report keeps.
   * The close-up among those shows at once, and stands in until the original has been decoded.
   */
  async open(view) {
    const layers = {}, kept = (kind, region) => view.kept?.[kind] && parts.load(view.kept[kind], region).catch(() => null);
    Object.assign(this, { view, layers, problem: null, hasOriginal: false, sketch: null });
    this.look(this.startOf(view));
    kept("close", view.closeRegion)?.then((part) => part && this.lay(layers, "close", part));
    const [whole, problem] = await Promise.all([this.whole(view), this.sharpen()])
      .then(([part]) => [part, null], async ({ message }) => [await kept("whole", [0, 0, ...view.size]), message]);
    if (layers === this.layers) Object.assign(this, { problem, hasOriginal: !problem });
    this.lay(layers, "whole", whole);
  }

  /** Fetches what `open` will need. */
  prepare(view) {
    const close = view.kept?.close ? parts.load(view.kept.close, view.closeRegion) : null;
    for (const part of [close, this.detail(view, this.startOf(view)), this.whole(view)]) part?.catch(() => {});
  }

  /** True once the reviewer has been shown the picture, or told why it cannot be. */
  get isShown() {
    return Object.keys(this.layers).length > 0;
  }

  fitting({ size }) {
    return { centre: size.map((side) => side / 2), scale: Math.min(...this.size.map((pixels, axis) => pixels / size[axis])) };
  }

  startOf(view) {
    if (!view.box) return this.fitting(view);
    const [x0, y0, x1, y1] = view.box, least = this.fitting(view).scale;
    const scale = Math.max(least, Math.min(4, ...this.size.map((pixels) => pixels / (CONTEXT * Math.max(x1 - x0, y1 - y0)))));
    const centre = [(x0 + x1) / 2, (y0 + y1) / 2].map((middle, axis) => {
      const half = Math.min(this.size[axis] / scale, view.size[axis]) / 2;
      return Math.min(Math.max(middle, half), view.size[axis] - half);
    });
    return { centre, scale };
  }

  whole(view) {
    return parts.fetch(view.picture, [0, 0, ...view.size], this.pixelsFor(Math.max(...view.size), this.fitting(view).scale));
  }

  /** Nothing where the whole picture already has all the detail that the screen can show. */
  detail(view, { centre, scale }) {
    const wholePx = this.pixelsFor(Math.max(...view.size), this.fitting(view).scale);
    if (scale <= this.fitting(view).scale || wholePx >= Math.max(...view.size)) return null;
    const half = this.size.map((pixels) => pixels / scale / 2);
    const [x0, y0] = centre.map((middle, axis) => Math.max(0, Math.floor(middle - half[axis])));
    const [x1, y1] = centre.map((middle, axis) => Math.min(view.size[axis], Math.ceil(middle + half[axis])));
    return x0 < x1 && y0 < y1 ? parts.fetch(view.picture, [x0, y0, x1, y1], this.pixelsFor(Math.max(x1 - x0, y1 - y0), scale)) : null;
  }

  pixelsFor(length, scale) {
    return Math.min(MAX_PART_PX, Math.max(1, Math.ceil(length * scale * devicePixelRatio)));
  }

  async sharpen() {
    clearTimeout(this.settling);
    const { view, layers } = this, asked = this.asked = this.detail(view, this);
    const part = await asked?.catch(() => null);
    if (part && asked === this.asked) this.lay(layers, "detail", part);
  }

  /** A part may arrive after the reviewer has gone on. */
  lay(layers, name, part) {
    if (layers !== this.layers) return;
    this.layers[name] = part;
    this.draw();
    this.onShown();
  }

  look(at) {
    super.look(at);
    clearTimeout(this.settling);
    this.settling = setTimeout(() => this.view && this.sharpen(), SETTLE_MS);
  }

  pressed(point, event, fingers) {
    this.sketch = fingers === 1 && (this.isDrawing || event.shiftKey) ? [point, point] : null;
  }

  dragged(from, to) {
    if (!this.sketch) return super.dragged(from, to);
    this.sketch[1] = this.toPoint(to);
    return this.draw();
  }

  released(screen, isTap) {
    const box = this.sketched(), [x, y] = this.toPoint(screen), slack = 8 / this.scale;
    this.sketch = null;
    if (isTap) {
      const under = this.marks.filter(({ box: [x0, y0, x1, y1] }) => x > x0 - slack && x < x1 + slack && y > y0 - slack && y < y1 + slack);
      this.onChoose(under.sort((a, b) => area(a.box) - area(b.box))[0] ?? null);
    } else if (box && Math.min(box[2] - box[0], box[3] - box[1]) >= 2) {
      this.onDrawn(box);
    }
    this.draw();
  }

  sketched() {
    if (!this.sketch || !this.view) return null;
    const edges = (pick) => [0, 1].map((axis) => Math.min(this.view.size[axis], Math.max(0, pick(...this.sketch.map((point) => point[axis])))));
    return [...edges(Math.min), ...edges(Math.max)];
  }

  onScreen([x0, y0, x1, y1], margin = 0) {
    const [left, top] = this.toScreen([x0, y0]);
    return [left - margin, top - margin, (x1 - x0) * this.scale + 2 * margin, (y1 - y0) * this.scale + 2 * margin];
  }

  paint(pen) {
    for (const part of [this.layers.whole, !this.hasOriginal && this.layers.close, this.layers.detail]) {
      // On whole pixels of the screen, or even 1:1 would be blurred.
      if (part) pen.drawImage(part.image, ...this.onScreen(part.region).map((px) => Math.round(px * devicePixelRatio) / devicePixelRatio));
    }
    if (!this.isShown) return;
    for (const mark of this.marks) this.paintMark(pen, mark, mark.key === this.chosen);
    if (this.sketch) this.paintMark(pen, { box: this.sketched(), colour: "#fff", caption: "" }, true);
  }

  /** The frame keeps clear of the box, so that it hides no damper's head. */
  paintMark(pen, { box, colour, caption, isDashed }, isChosen) {
    const frame = this.onScreen(box, 4);
    pen.setLineDash(isDashed ? [6, 4] : []);
    for (const [style, width] of [["#000", isChosen ? 5 : 3], [colour, isChosen ? 3 : 1.5]]) {
      Object.assign(pen, { strokeStyle: style, lineWidth: width });
      pen.strokeRect(...frame);
    }
    if (!caption) return;
    pen.fillStyle = colour;
    pen.fillRect(frame[0] - 1, frame[1] - 19, pen.measureText(caption).width + 8, 17);
    pen.fillStyle = "#000";
    pen.fillText(caption, frame[0] + 3, frame[1] - 6);
  }
}
