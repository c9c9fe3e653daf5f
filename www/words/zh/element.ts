import type { Side } from "../../element/scene/types";
import type { Words } from "../element";

const near = { top: "上", bottom: "下", left: "左", right: "右" };
const far = { top: "下", bottom: "上", left: "右", right: "左" };
const count = (cells: number) => (cells * cells > 1 ? "两" : "一");
// Chinese names a corner with left or right first: 右上.
const named = (sides: Side[], names: typeof near) => sides.reduce((text, side) => names[side] + text, "");

export const zh: Words = {
  name: "幻方",
  board: (order) => `${order} 阶方阵`,
  sums: (rows, columns, diagonals) =>
    `各行之和 ${rows.join("、")}。各列之和 ${columns.join("、")}。对角线之和 ${diagonals.join("、")}。`,
  cell: (row, col, number, rowSum, colSum) =>
    `第 ${row} 行第 ${col} 列：*${number || "空"}*。行和 ${rowSum}，列和 ${colSum}。`,

  place({ rows, cols }) {
    const [down, across] = [rows < 0 ? "上" : "下", cols < 0 ? "左" : "右"];
    const near = rows * rows < 2 && cols * cols < 2;
    if (rows && cols)
      return near ? `的${across}${down}方` : `向${down}${count(rows)}格、向${across}${count(cols)}格处`;
    return `的正${cols ? across : down}方${near ? "" : "第二格"}`;
  },
  spots: {
    top: "第一行正中间",
    bottom: "最后一行正中间",
    right: "最右列正中间",
    belowCentre: "中心的正下方",
    rightOfCentre: "中心的正右方",
  },

  leads: {
    ready: "准备。",
    start: "起步。",
    move: "斜行。",
    wrap: "绕回。",
    drop: "退让。",
    done: "完成。",
    wrong: "不对。",
    hint: "提示。",
    turn: "你来填。",
    right: "对了。",
  },
  ready: (last) => `把 1 到 ${last} 依次填入格中。`,
  start: (spot) => `*1* 填在${spot}。`,
  move: (k, move) => `*${k}* 填在 ${k - 1} ${move}。`,
  wrap: (k, move, sides) =>
    `${k - 1} ${move}超出${named(sides, near)}边界，所以 *${k}* 从` +
    `${sides[1] ? "" : sides[0] === "top" || sides[0] === "bottom" ? "这一列的" : "这一行的"}${named(sides, far)}方绕回。`,
  drop: (k, move, drop, blocker, aimSides, dropSides) =>
    `${k - 1} ${move}${aimSides[0] ? "在界外，绕回的格" : ""}已有 ${blocker}，所以 *${k}* 填在 ${k - 1} ${drop}` +
    `${dropSides[0] ? `，出界后从${named(dropSides, far)}方绕回` : ""}。`,
  done: (sum, median, last, siamese) =>
    `每行、每列和对角线之和都是幻和 *${sum}*；${median} 在中心，` +
    (siamese ? `1 在第一行正中间，${last} 在最后一行正中间，右边是 2。` : `1 与 ${last} 相对。`),
  alone: "一个 *1* 就是 1 阶幻方。",
  racing: (k, last) => `共 ${last} 个数，已填 *${k}* 个。`,

  ask: (k) => `*${k}* 填在哪里？`,
  hints: {
    rule: (k, move, drop) =>
      `*${k}* 填在 ${k - 1} ${move}，出界就绕回；如果那一格已有数，就填在 ${k - 1} ${drop}。`,
    arrow: (k) => `从 ${k - 1} 顺着箭头看。`,
    cell: (k) => `*${k}* 填在框出的格中。`,
  },
  mistakes: (k, move, drop, blocker, chosen) => ({
    corner: `${k - 1} ${move}在角外，绕回的格已有 ${blocker}，所以 *${k}* 要退让。`,
    blocked: `这是 ${k - 1} ${move}，但已有 ${blocker}，所以 *${k}* 要退让。`,
    filled: `这一格已有 ${chosen}，*${k}* 要填在空格中。`,
    "drop-from-blocked": `这是 ${blocker} ${drop}；*${k}* 要从上一个数 ${k - 1} 退让，不是从挡路的数。`,
    "needless-drop": `${k - 1} ${move}（出界就绕回）是空格，所以 *${k}* 不用退让。`,
    "wrap-column": `行对了，列不对：先让 *${k}* 走出边界，落在哪一列，就从哪一列绕回。`,
    "wrap-row": `列对了，行不对：先让 *${k}* 走出边界，落在哪一行，就从哪一行绕回。`,
    diagonal: `斜的方向不对，*${k}* 要先看 ${k - 1} ${move}。`,
    elsewhere: `*${k}* 要先看 ${k - 1} ${move}。`,
  }),
  kinds: { move: "斜行", wrap: "绕回", drop: "退让" },
  score: (kind, right, asked) => `${kind} *${right}/${asked}*`,
  scores: (scores) => `一次填对：${scores.join("，")}。`,
  drill: (kind) => `专练${kind}`,

  buttons: {
    restart: "重来",
    back: "‹ 上一步",
    play: "播放",
    pause: "暂停",
    next: "下一步 ›",
    undo: "撤销",
    hint: "提示",
  },
  labels: { step: "步数", goTo: "跳到某个数", speed: "速度" },
  perSecond: (steps) => `${steps} 步/秒`,
  zoom: { zoomOut: ["−", "缩小"], zoomIn: ["+", "放大"], whole: ["全图"], follow: ["跟随"] },

  causes: (value, limit, choices) => ({
    "order-not-number": "阶数必须用数字来写，如 5。",
    "order-not-whole": "阶数必须是整数。",
    "order-too-small": "阶数最小是 1。",
    "order-too-large": "阶数最大是 65535。",
    "order-even": `这是偶数，此填法的阶数必须是奇数：试试 ${value - 1} 或 ${value + 1}。`,
    "step-out-of-range": `步数必须是 0 到 ${limit} 的整数。`,
    "empty-range": "终点必须在起点之后。",
    "bad-speed": "速度必须是大于 0 的数。",
    "too-large-to-practise": "练习的阶数最大是 31。",
    "unknown-choice": `必须是其中之一：${choices}。`,
  }),
  noWasm: "此图需要 WebAssembly，但这里不能运行。",
};
