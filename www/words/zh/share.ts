import type { en } from "../en/share";

export const zh: typeof en = {
  tabs: { link: "链接", embed: "嵌入" },
  download: (what) => `下载 ${what}`,
  from: "起始步",
  to: "结束步",

  link: "当前画面的链接",
  copyLink: "复制链接",
  fromFile: "本页是从本机文件打开的，别人无法访问。请填写它发布后的网址。",
  pageAddress: "本页发布后的网址",
  badAddress: {
    scheme: "网址必须以 https:// 或 http:// 开头。",
    malformed: "这不是有效的网址。正确的写法如 https://example.org/magic/。",
    password: "请去掉用户名和密码，否则所有读者都能看到。",
  },
  offline: "离线使用",
  offlineNote: "整个应用只有一个文件，存进 U 盘，不联网也能打开。",
  downloadApp: "下载离线版",

  route: "嵌入方式",
  routes: { element: "网页元素", iframe: "iframe" },
  controls: "控制栏",
  controlSets: { full: "完整", minimal: "精简", none: "不显示" },
  autoplay: "自动播放",
  loop: "循环",
  folderAddress: "存放文件的目录网址",
  code: "要粘贴的代码",
  copyCode: "复制代码",
  upload: (file) => `请把 ${file} 上传到这个目录。如果编辑器会过滤脚本，请用 iframe。`,
  besidePost: (file) => `不填网址时，请把 ${file} 和文章放在同一目录。如果编辑器会过滤脚本，请用 iframe。`,
  description: (order, sum) => `${order} 阶幻方的填法演示：每行、每列和对角线之和都是 ${sum}。`,
};
