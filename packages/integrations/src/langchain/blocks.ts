import type { ImagePart, Part } from "@tidemark/core";
import { fromImageUrlBlock, type ImageUrlBlock, nativeFields, toImageUrlBlock } from "../loop/index.ts";

/** A content block, standard or in a provider's own shape. Fields that are not named here pass through. */
export interface Block {
  type: string;
  [field: string]: unknown;
}

const native = nativeFields("langchain");

/** Images come in several shapes, so each is written back as it came, around the bytes. */
function fromImage({ data, ...block }: Block): ImagePart {
  const source = block.source as { data?: string; url?: string; media_type?: string } | undefined;
  const mediaType = (block.mimeType ?? block.mime_type ?? source?.media_type) as string | undefined;
  return native.keep<ImagePart>(
    {
      type: "image",
      data: (data ?? source?.data) as string | undefined,
      url: (block.url ?? source?.url) as string | undefined,
      mediaType,
    },
    { block: source ? { ...block, source: { ...source, data: undefined } } : block },
  );
}

export function fromBlock(given: Block): Part {
  const block =
    given.data instanceof Uint8Array ? { ...given, data: Buffer.from(given.data).toString("base64") } : given;
  switch (block.type) {
    case "text": {
      const { type: _, text, ...rest } = block;
      return native.keep<Part>({ type: "text", text: text as string }, rest);
    }
    case "image_url":
      return fromImageUrlBlock(native, block as ImageUrlBlock);
    case "image":
      return fromImage(block);
    case "thinking":
    case "redacted_thinking":
    case "reasoning":
      return native.keep<Part>(
        { type: "thinking", text: String(block.thinking ?? block.reasoning ?? "") },
        block,
      );
    default:
      return native.unknown(block);
  }
}

function toImage(image: ImagePart): Block | undefined {
  const block = native.of(image)?.block as Block | undefined;
  if (!block) return toImageUrlBlock(native, image);
  const { data } = image;
  if (data === undefined) return block;
  return block.source ? { ...block, source: { ...block.source, data } } : { ...block, data };
}

/** Nothing for a part that only another host can read. */
export function toBlock(part: Part): Block | undefined {
  if (part.type === "text") return { type: "text", text: part.text, ...native.of(part) };
  return part.type === "image" ? toImage(part) : (native.of(part) as Block | undefined);
}
