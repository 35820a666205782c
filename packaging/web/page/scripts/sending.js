// Passes on the game's text and pictures: to the share sheet, to a file, or a picture to the clipboard.

const TYPE = "image/png";
/** A download has this long to begin. */
const DOWNLOAD_MS = 60_000;

/** @param {ShareData} data */
const share = (data) =>
  navigator.share(data).catch((error) => {
    // The player has closed the sheet.
    if (error.name !== "AbortError") throw error;
  });

/** @param {File} file */
function save(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** @param {string} text */
export const shareText = async (text) => share({ text });

/**
 * @param {string} name
 * @param {string} text
 */
export const saveText = async (name, text) => save(new File([text], name));

export const canSharePictures = () =>
  Boolean(navigator.canShare?.({ files: [new File([], "2048.png", { type: TYPE })] }));

/**
 * @param {"share" | "copy" | "save"} way
 * @param {string} name
 * @param {number} width
 * @param {Uint8Array} rgba
 */
export async function sendPicture(way, name, width, rgba) {
  const image = new ImageData(new Uint8ClampedArray(rgba), width);
  const canvas = Object.assign(document.createElement("canvas"), { width, height: image.height });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  /** @type {Promise<Blob>} */
  const png = new Promise((done, fail) => canvas.toBlob((blob) => (blob ? done(blob) : fail(new Error(name))), TYPE));

  // Safari lets a page write to the clipboard only at once, so it is given the promise.
  if (way === "copy") return navigator.clipboard.write([new ClipboardItem({ [TYPE]: png })]);
  const file = new File([await png], name, { type: TYPE });
  return way === "share" ? share({ files: [file] }) : save(file);
}
