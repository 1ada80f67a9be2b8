import { type Frame, pattern } from "../language.ts";
import { answer, order, replies } from "./phrases.ts";
import { present } from "./words.ts";

export const instructions: Frame[] = [
  {
    example: "Don't use bullet points in your replies",
    pattern: pattern`^(?:use|include|add|put) (?<replies>.+) in (?:your |the |any )?${replies}$`,
  },
  {
    example: "Never use emojis",
    pattern: pattern`^(?:use |using )?(?<replies>emojis?|bullet points|markdown|jargon|slang|em dashes)(?:,? ever| with me)?$`,
    needs: ["denied"],
  },
  {
    example: "Call me Sam",
    pattern: pattern`^(?:ever )?(?:call|address|refer to) me (?:as |by )?(?!back|my |by |at |on |an? |when|if|later|tomorrow|today|tonight|soon|any|in |after|before|maybe|crazy|old)(?<nickname>\S+(?: \S+)?)$`,
  },
  {
    example: "Stop calling me buddy",
    pattern: pattern`^(?:calling) me (?<nickname>\S+(?: \S+)?)$`,
    needs: ["ended"],
  },
  {
    example: "Keep your answers short",
    pattern: pattern`^(?:keep|make) (?:your |the )?${replies} (?<replies>.+)`,
  },
  {
    example: "Please only contact me by email",
    pattern: pattern`^(?:contact|reach) me (?:by|via|through|on) (?<replies>\D+)$`,
  },
  {
    example: "Always reply in French",
    pattern: pattern`^(?:${answer}(?:ing)?|(?:switch|stick) to|give me)(?: to| with)?(?: me)?(?: in| using| with)? (?<replies>.+)`,
    needs: ["standing", "ended"],
  },
  {
    example: "Always use emojis",
    pattern: pattern`^(?:us(?:e|ing)|(?:you can )?be|keep it) (?!.*\b(?:as|for) my )(?<replies>.+)`,
    needs: ["standing", "ended"],
  },
  {
    example: "Stop apologising so much",
    pattern: pattern`^(?<instruction>(?!give (?:up|in)|\w+ (?:us|them)\b|put your|remind me of|(?:make|keep)s? me)(?:${order}|${present("add include give ask suggest recommend mention send apologise apologize explain repeat say write")}) (?!.*\b(?:as|for) my ).+|apologi[sz]ing)`,
    needs: ["standing", "ended"],
  },
].map((frame) => ({ ...frame, subject: "none", category: "instruction" }) as Frame);
