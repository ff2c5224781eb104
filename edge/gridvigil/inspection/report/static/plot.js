"use strict";

/** The route, towers and findings, whose places are in metres east and north. */
class Plot extends Surface {
  constructor(canvas, onChoose) {
    super(canvas, [1e-5, 60]);
    Object.assign(this, { onChoose, routes: [], towers: [], findings: [], chosen: null });
  }

  placed([east, north]) {
    return this.toScreen([east, -north]);
  }

  fit(places) {
    if (!places.length) return;
    const [[west, east], [south, north]] = [0, 1].map((axis) => places.reduce(
      ([low, high], place) => [Math.min(low, place[axis]), Math.max(high, place[axis])], [Infinity, -Infinity]));
    const [width, height] = this.size;
    this.look({
      centre: [(west + east) / 2, -(south + north) / 2],
      scale: Math.min((width - 70) / (east - west + 40), (height - 60) / (north - south + 40)),
    });
  }

  released(screen, isTap) {
    let nearest = null, reach = 16;
    for (const finding of isTap ? this.findings : []) {
      const distance = Surface.distance(this.placed(finding.at), screen);
      if (distance < reach) [nearest, reach] = [finding, distance];
    }
    if (nearest) this.onChoose(nearest);
  }

  paint(pen, width, height) {
    pen.strokeStyle = pen.fillStyle = colour("route");
    pen.lineJoin = "round";
    for (const route of this.routes) {
      pen.beginPath();
      for (const place of route) pen.lineTo(...this.placed(place));
      pen.stroke();
      const [x, y] = this.placed(route[0]);
      pen.fillRect(x - 2, y - 2, 4, 4);
    }
    this.paintTowers(pen, width, height);
    this.paintFindings(pen);
    const power = 10 ** Math.floor(Math.log10(100 / this.scale));
    const metres = [5, 2, 1].map((step) => step * power).find((length) => length * this.scale <= 100);
    pen.fillStyle = colour("ink");
    pen.fillRect(12, height - 12, metres * this.scale, 2);
    pen.fillText(metres >= 1000 ? `${metres / 1000} km` : `${metres} m`, 12, height - 17);
    pen.fillText("N ↑", width - 34, 20);
  }

  paintTowers(pen, width, height) {
    const labels = [], [flown, unflown] = [colour("ink"), colour("faint")];
    for (const tower of this.towers) {
      const [x, y] = this.placed(tower.at);
      if (x < 0 || y < 0 || x > width || y > height) continue;
      pen.strokeStyle = pen.fillStyle = tower.status === "not flown" ? unflown : flown;
      pen.setLineDash(tower.status === "not flown" ? [2, 2] : []);
      pen.strokeRect(x - 7, y - 7, 14, 14);
      const half = pen.measureText(tower.name).width / 2, middle = Math.min(Math.max(x, half + 3), width - half - 3);
      if (labels.some((other) => Math.abs(other.middle - middle) < other.half + half + 6 && Math.abs(other.y - y) < 16)) continue;
      labels.push({ middle, y, half });
      pen.fillText(tower.name, middle - half, y - 16);
    }
    pen.setLineDash([]);
  }

  paintFindings(pen) {
    const colours = { damper_damaged: colour("damper_damaged"), bird_nest: colour("bird_nest") };
    const circle = (finding, radius) => {
      pen.beginPath();
      pen.arc(...this.placed(finding.at), radius, 0, 2 * Math.PI);
    };
    pen.save();
    Object.assign(pen, { lineWidth: 2, textAlign: "center", textBaseline: "middle", font: "bold 14px system-ui, sans-serif" });
    // What stands is painted last, so that nothing rejected hides it.
    for (const finding of [...this.findings].sort((a, b) => a.stands - b.stands)) {
      pen.strokeStyle = pen.fillStyle = colours[finding.kind];
      if (finding.stands) {
        circle(finding, 4);
        if (finding.verdict !== "accepted") pen.fillStyle = "#fff";
        pen.fill();
        pen.stroke();
      } else {
        pen.fillText(finding.verdict === "rejected" ? "×" : "?", ...this.placed(finding.at));
      }
    }
    if (this.chosen?.at) {
      Object.assign(pen, { globalAlpha: 0.2, fillStyle: colours[this.chosen.kind] });
      circle(this.chosen, Math.max(11, this.chosen.uncertaintyM * this.scale));
      pen.fill();
    }
    pen.restore();
  }
}
