"use strict";

/** The route, towers and findings, in metres east and north. Drag to move, scroll to zoom. */
class Plot {
  constructor(canvas, routes, towers, onChoose) {
    Object.assign(this, { canvas, routes, towers, findings: [], chosen: null, centre: [0, 0], middle: [0, 0], scale: 1 });
    let dragged = 0;
    canvas.addEventListener("pointerdown", (event) => {
      dragged = 0;
      canvas.setPointerCapture(event.pointerId);
    });
    canvas.addEventListener("pointermove", (event) => {
      if (!canvas.hasPointerCapture(event.pointerId)) return;
      dragged += Math.hypot(event.movementX, event.movementY);
      this.centre = [this.centre[0] - event.movementX / this.scale, this.centre[1] + event.movementY / this.scale];
      this.draw();
    });
    canvas.addEventListener("click", (event) => {
      const finding = dragged < 4 && this.findingAt(event.offsetX, event.offsetY);
      if (finding) onChoose(finding);
    });
    canvas.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.zoom(Math.exp(-event.deltaY / 400), event.offsetX, event.offsetY);
    }, { passive: false });
    new ResizeObserver(() => this.draw()).observe(canvas);
  }

  toScreen([east, north]) {
    return [this.middle[0] + (east - this.centre[0]) * this.scale, this.middle[1] - (north - this.centre[1]) * this.scale];
  }

  fit(points) {
    if (!points.length) return;
    const ranges = [0, 1].map((axis) => points.reduce(
      ([low, high], point) => [Math.min(low, point[axis]), Math.max(high, point[axis])], [Infinity, -Infinity]));
    const [wide, tall] = ranges.map(([low, high]) => high - low + 40);
    this.centre = ranges.map(([low, high]) => (low + high) / 2);
    this.scale = Math.min((this.canvas.clientWidth - 70) / wide, (this.canvas.clientHeight - 60) / tall);
    this.draw();
  }

  zoom(factor, x, y) {
    const scale = Math.min(60, Math.max(1e-5, this.scale * factor));
    const shift = 1 / this.scale - 1 / scale;
    this.centre = [this.centre[0] + (x - this.middle[0]) * shift, this.centre[1] - (y - this.middle[1]) * shift];
    this.scale = scale;
    this.draw();
  }

  findingAt(x, y) {
    let nearest = null, reach = 12;
    for (const finding of this.findings) {
      const [u, v] = this.toScreen(finding.at), distance = Math.hypot(u - x, v - y);
      if (distance < reach) [nearest, reach] = [finding, distance];
    }
    return nearest;
  }

  draw() {
    const { canvas } = this, { clientWidth: width, clientHeight: height } = canvas;
    if (!width) return;
    this.middle = [width / 2, height / 2];
    const style = getComputedStyle(canvas), colours = {};
    for (const name of ["ink", "route", "damper_damaged", "bird_nest"]) colours[name] = style.getPropertyValue(`--${name}`);
    [canvas.width, canvas.height] = [width * devicePixelRatio, height * devicePixelRatio];
    const pen = canvas.getContext("2d");
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.font = "12px system-ui, sans-serif";
    pen.strokeStyle = pen.fillStyle = colours.route;
    pen.lineJoin = "round";
    for (const route of this.routes) {
      pen.beginPath();
      for (const point of route) pen.lineTo(...this.toScreen(point));
      pen.stroke();
      const [x, y] = this.toScreen(route[0]);
      pen.fillRect(x - 2, y - 2, 4, 4);
    }
    this.drawFindings(pen, colours);
    pen.strokeStyle = pen.fillStyle = colours.ink;
    this.drawTowers(pen, width, height);
    const power = 10 ** Math.floor(Math.log10(100 / this.scale));
    const metres = [5, 2, 1].map((step) => step * power).find((length) => length * this.scale <= 100);
    pen.fillRect(12, height - 12, metres * this.scale, 2);
    pen.fillText(metres >= 1000 ? `${metres / 1000} km` : `${metres} m`, 12, height - 17);
    pen.fillText("N ↑", width - 34, 20);
  }

  drawTowers(pen, width, height) {
    const labels = [];
    for (const tower of this.towers) {
      const [x, y] = this.toScreen(tower.at);
      if (x < 0 || y < 0 || x > width || y > height) continue;
      pen.strokeRect(x - 5, y - 5, 10, 10);
      const half = pen.measureText(tower.name).width / 2, middle = Math.min(Math.max(x, half + 3), width - half - 3);
      if (labels.some((other) => Math.abs(other.middle - middle) < other.half + half + 6 && Math.abs(other.y - y) < 16)) continue;
      labels.push({ middle, y, half });
      pen.fillText(tower.name, middle - half, y - 16);
    }
  }

  drawFindings(pen, colours) {
    const dot = (finding, radius) => {
      pen.beginPath();
      pen.arc(...this.toScreen(finding.at), radius, 0, 2 * Math.PI);
      pen.fillStyle = colours[finding.kind];
      pen.fill();
      pen.stroke();
    };
    pen.strokeStyle = "#fff";
    const drawn = new Set();
    for (const finding of this.findings) {
      const spot = `${finding.kind} ${this.toScreen(finding.at).map((pixels) => Math.round(pixels / 2))}`;
      if (!drawn.has(spot)) dot(finding, 4.5);
      drawn.add(spot);
    }
    if (this.chosen?.at) {
      pen.globalAlpha = 0.2;
      dot(this.chosen, Math.max(11, this.chosen.location.uncertainty_m * this.scale));
      pen.globalAlpha = 1;
      dot(this.chosen, 7);
    }
  }
}
