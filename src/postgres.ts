export { type PostgresStoreOptions, postgresStore } from "@tidemark/store/postgres";
