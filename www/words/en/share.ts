export const en = {
  tabs: { link: "Link", embed: "Embed" },
  download: (what: string) => `Download ${what}`,
  from: "From step",
  to: "to step",

  link: "Link to what is on screen",
  copyLink: "Copy link",
  fromFile: "This page was opened from a file, which nobody else can reach. Say where it will be on the web.",
  pageAddress: "Address of the hosted page",
  badAddress: {
    scheme: "The address must start with https:// or http://.",
    malformed: "That is not a web address. One looks like https://example.org/magic/.",
    password: "Leave out the name and password: every reader would see them.",
  },
  offline: "Use it offline",
  offlineNote: "The whole app is one file. It opens from a USB stick, with no network.",
  downloadApp: "Download the app",

  route: "Embed as",
  routes: { element: "Element", iframe: "Iframe" },
  controls: "Controls",
  controlSets: { full: "Full", minimal: "Minimal", none: "None" },
  autoplay: "Autoplay",
  loop: "Loop",
  folderAddress: "Address of the folder that will hold the file",
  code: "Code to paste",
  copyCode: "Copy code",
  upload: (file: string) => `Put ${file} in that folder. If your editor strips scripts, use the iframe.`,
  besidePost: (file: string) =>
    `With no address, ${file} goes beside your post. If your editor strips scripts, use the iframe.`,
  description: (order: number, sum: number) =>
    `How to build a ${order} by ${order} magic square, in which every line adds up to ${sum}.`,
};
