// Drawing and adjusting pole regions. A region is [x0, y0, x1, y1] in fractions of the picture.

import { element, place } from "./dom.js";

const SMALLEST = 0.01;
const KEY_STEP = 0.002;
const HELD_KEY_STEP = 0.01;
const NEW_REGION = [0.35, 0.3, 0.65, 0.5];
const NEW_REGION_OFFSET = 0.05;
const CORNERS = ["0,1", "2,1", "0,3", "2,3"];
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

function tidy(region) {
  const [x0, y0, x1, y1] = region.map((edge) => Number(clamp(edge, 0, 1).toFixed(4)));
  return [Math.min(x0, x1), Math.min(y0, y1), Math.max(x0, x1), Math.max(y0, y1)];
}

const isSliver = ([x0, y0, x1, y1]) => x1 - x0 < SMALLEST || y1 - y0 < SMALLEST;

function moved([x0, y0, x1, y1], dx, dy) {
  [dx, dy] = [clamp(dx, -x0, 1 - x1), clamp(dy, -y0, 1 - y1)];
  return tidy([x0 + dx, y0 + dy, x1 + dx, y1 + dy]);
}

function stretched(region, corner, dx, dy) {
  const [xEdge, yEdge] = corner.split(",");
  const edges = [...region];
  edges[xEdge] += dx;
  edges[yEdge] += dy;
  return tidy(edges);
}

export class RegionEditor {
  regions = [];
  proposals = [];

  /** `fallback` gets the focus when the last region goes. */
  constructor(layer, maxPoles, onChange, fallback) {
    Object.assign(this, { layer, maxPoles, onChange, fallback });
    layer.onpointerdown = (event) => event.target === layer && this.#draw(event);
  }

  set(regions, proposals = this.proposals, focused = -1) {
    this.regions = regions;
    const drawn = regions.map((_, index) => this.#drawn(index));
    this.layer.replaceChildren(...drawn);
    drawn[focused]?.focus({ preventScroll: true });
    this.offer(proposals);
  }

  /** Unlike `set`, this leaves a drag that is under way alone. */
  offer(proposals) {
    this.proposals = proposals;
    this.layer.querySelectorAll(".proposed").forEach((node) => node.remove());
    this.layer.prepend(...proposals.map((region) => this.#proposed(region)));
    this.onChange();
  }

  take(proposals) {
    const taken = proposals.slice(0, this.maxPoles - this.regions.length);
    const left = this.proposals.filter((one) => !taken.includes(one));
    this.set([...this.regions, ...taken.map(tidy)], left, Math.min(this.regions.length, this.maxPoles - 1));
  }

  add() {
    const offset = NEW_REGION_OFFSET * this.regions.length;
    this.take([moved(NEW_REGION, offset, offset)]);
  }

  remove(index) {
    this.set(this.regions.toSpliced(index, 1), this.proposals, Math.min(index, this.regions.length - 2));
    if (!this.regions.length) this.fallback.focus();
  }

  #proposed(region) {
    const use = element("button", { type: "button", onclick: () => this.take([region]) }, "+ use");
    return place(element("div", { className: "region proposed" }, use), region);
  }

  #drawn(index) {
    const [left, top, right, bottom] = this.regions[index].map((edge) => Math.round(100 * edge));
    const ariaLabel = `Region ${index + 1}: ${left} to ${right} % across, ${top} to ${bottom} % down`;
    const node = element("div", { className: "region drawn", tabIndex: 0, role: "application", ariaLabel });
    node.append(element("span", {}, `pole ${index + 1}`));
    for (const corner of CORNERS) node.appendChild(element("div", { className: "handle" })).dataset.corner = corner;
    const start = this.regions[index];
    const adjusted = (corner, dx, dy) => (corner ? stretched(start, corner, dx, dy) : moved(start, dx, dy));
    node.onpointerdown = (event) => {
      const { corner } = event.target.dataset;
      this.#drag(event, node, index, (dx, dy) => adjusted(corner, dx, dy));
    };
    node.onkeydown = (event) => {
      if (event.key === "Delete" || event.key === "Backspace") this.remove(index);
      if (!(event.key in ARROWS)) return;
      event.preventDefault();
      const [dx, dy] = ARROWS[event.key].map((way) => way * (event.repeat ? HELD_KEY_STEP : KEY_STEP));
      this.#put(index, adjusted(event.shiftKey && "2,3", dx, dy));
    };
    return place(node, start);
  }

  #draw(event) {
    if (this.regions.length >= this.maxPoles) return;
    const [x, y] = this.#pointer(event);
    const node = this.layer.appendChild(place(element("div", { className: "region drawn" }), [x, y, x, y]));
    this.#drag(event, node, this.regions.length, (dx, dy) => tidy([x, y, x + dx, y + dy]));
  }

  #drag(down, node, index, shape) {
    if (down.button !== 0) return;
    down.preventDefault();
    const [x, y] = this.#pointer(down);
    const shapeAt = (event) => {
      const [xNow, yNow] = this.#pointer(event);
      return shape(xNow - x, yNow - y);
    };
    node.setPointerCapture(down.pointerId);
    node.onpointermove = (event) => place(node, shapeAt(event));
    node.onpointerup = (event) => this.#put(index, shapeAt(event));
    node.onpointercancel = () => this.set(this.regions);
  }

  #put(index, region) {
    this.set(isSliver(region) ? this.regions : this.regions.toSpliced(index, 1, region), this.proposals, index);
  }

  #pointer({ clientX, clientY }) {
    const { left, top, width, height } = this.layer.getBoundingClientRect();
    return [(clientX - left) / width, (clientY - top) / height];
  }
}
