export { type RedisBufferOptions, redisBuffer } from "./redis-buffer.ts";
