export { type RedisBufferOptions, redisBuffer } from "@tidemark/buffer/redis";
