import type { ImagePart } from "@tidemark/core";
import type { NativeFields } from "./native.ts";

const dataUrlHead = /^data:([\w.+/-]+);base64,/;

export function imageAt(url: string): ImagePart {
  const head = dataUrlHead.exec(url);
  return head
    ? { type: "image", mediaType: head[1], data: url.slice(head[0].length) }
    : { type: "image", url };
}

/** Nothing for an image that only one provider can resolve, such as a file id. */
export function urlOfImage({ url, data, mediaType = "image/png" }: ImagePart): string | undefined {
  return data === undefined ? url : `data:${mediaType};base64,${data}`;
}

/** An image as Chat Completions and LangChain write it. */
export interface ImageUrlBlock {
  type: "image_url";
  image_url: string | { url: string };
  [field: string]: unknown;
}

export function fromImageUrlBlock(
  native: NativeFields,
  { type: _, image_url, ...rest }: ImageUrlBlock,
): ImagePart {
  if (typeof image_url === "string") return native.keep(imageAt(image_url), { ...rest, image_url: "" });
  const { url, ...settings } = image_url;
  return native.keep(imageAt(url), { ...rest, image_url: settings });
}

export function toImageUrlBlock(native: NativeFields, image: ImagePart): ImageUrlBlock | undefined {
  const url = urlOfImage(image);
  if (url === undefined) return undefined;
  const { image_url: settings, ...rest } = native.of(image) ?? {};
  const image_url = typeof settings === "string" ? url : { url, ...(settings as object) };
  return { type: "image_url", image_url, ...rest };
}
