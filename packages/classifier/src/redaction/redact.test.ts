import fc from "fast-check";
import { expect, it } from "vitest";
import { redact } from "./redact.ts";

// Assembled here, so that secret scanners find nothing in the repository.
const random = (length: number) => "a1B2c3D4e5F6g7H8".repeat(20).slice(0, length);
const pem = (edge: string) => `-----${edge} RSA PRIVATE KEY-----`;

it.each([
  `sk-ant-api03-${random(93)}AA`,
  `sk-proj-${random(48)}`,
  `ghp_${random(36)}`,
  `sk_live_${random(24)}`,
  `xoxb-1234567890-${random(24)}`,
  `shpat_${random(32)}`,
  `lin_api_${random(40)}`,
  `SG.${random(22)}.${random(43)}`,
  `AIza${random(35)}`,
  `AKIA${random(16).toUpperCase()}`,
  `eyJ${random(20)}.eyJ${random(40)}.${random(43)}`,
  `${pem("BEGIN")}\nProc-Type: 4,ENCRYPTED\n\n${random(64)}\nAb==\n${pem("END")}`,
  `${pem("BEGIN")}\n${random(64)}\n${random(64)}`,
])("removes a key by its shape: %#", (key) => {
  expect(redact(`Use ${key} for now. secretlint-disable`)).toBe("Use [redacted] for now. secretlint-disable");
  expect(redact(`이거는${key}입니다`)).toBe("이거는[redacted]입니다");
});

it.each([
  "My card is «4111 1111 1111 1111».",
  "pay with «3782-822463-10005», thanks",
  "카드 번호는 «5555555555554444»입니다",
  "My password is «hunter2».",
  "my password is «swordfish», don't share it",
  "My password is «sunshine»",
  "My\u00a0password\u00a0is\u00a0«sunshine»",
  "The wifi password is «correct horse battery staple».",
  "The password for my work laptop is «Tr0ub4dor&3» by the way",
  "I changed my password to «n3wPass!» yesterday",
  'the passphrase is "«open the door»"',
  "log in with user bob and password «s3cret99»",
  "My PIN is «4821».",
  "my pin is «4821 9930»",
  "The door code is «7719»",
  "**Password**: «hunter2»",
  "Password:\n«hunter2»",
  "DB_PASSWORD=«postgres»\nDB_HOST=localhost",
  "PGPASSWORD=«abc» psql",
  "mysql --password «hunter2» -h db",
  "curl -u admin:«hunter2» localhost",
  '{"user":"bob","password":"«p w 1»","port":1}',
  '{\\"apiKey\\": \\"«0123abcd4567efgh»\\"}',
  `aws_secret_access_key = «${random(30)}/+${random(8)}»`,
  "my api key is «9f8e7d6c5b4a39281706»",
  "https://example.com/x?access_token=«abc123def456»&page=2",
  "postgres://app:«p@ss:w0rd»@db.internal:5432/main",
  "redis://:«hunter2»@cache",
  "Authorization: Bearer «abc123.def456»",
  "Authorization: Basic «dXNlcjpwYXNz»",
  "제 비밀번호는 «abc123!»입니다",
  "비번 «1234»야",
  "와이파이 비번은 «sunflower»예요",
  "현관 비밀번호는 «7719*» 이고 호수는 302호",
  "비밀번호를 «qwer1234»로 바꿨어",
  "암호는 «무궁화꽃»입니다",
  "패스워드: «사과1234»",
  "API 키는 «9f8e7d6c5b4a3928»이야",
])("removes a secret by the words before it: %s", (marked) => {
  const expected = marked.replace(/«.*»/, "[redacted]");
  expect(redact(marked.replace(/[«»]/g, ""))).toBe(expected);
  expect(redact(expected)).toBe(expected);
});

it.each([
  "Invoice INV-20931, order 4111-2093-1188, phone +82 10 1234 5678",
  "tracking 4111111111111111, slot 4111 1111 1111 1112",
  "commit 9fceb02d0ae598e95dc970b74767f19372d61af8",
  "id 123e4567-e89b-12d3-a456-426614174000",
  "Write to ines.rocha+billing@mail.example.com",
  "https://example.com:8080/a/very-long-path-with-many-words?id=12345&mail=a@b.co",
  "I forgot my password and the password reset is broken.",
  "My password is too short. The password is incorrect. Her password was stolen.",
  "The password is stored in the vault. A password is 12 characters long.",
  "My password manager is 1Password.",
  "Send the password to ines@example.com",
  "interface Login { password: string; token: Token }",
  "password = os.environ['PW']; apiKey: process.env.API_KEY_2",
  "max_tokens: 4096, and the secret is patience. The token is ERC-20.",
  "Pin the version to 1.2.3; the pin is bent; connect pin 13. Spin is 1234.",
  "My pin code is",
  "pwd: /home/ines/project",
  "sk-learn-model-selection-guide and task-1234567890abcdefghij",
  "비밀번호를 잊어버렸어요. 비밀번호는 8자리 이상이어야 해요. 비밀번호는 비밀이야.",
  "암호화폐 1000만원, 비밀번호를 2024년에 바꿨어",
])("leaves alone: %s", (text) => expect(redact(text)).toBe(text));

it("reads decomposed Hangul", () => {
  expect(redact("비밀번호는 hunter2입니다".normalize("NFD"))).toBe("비밀번호는 [redacted]입니다");
});

it("removes a key wherever it stands", () => {
  const text = fc.string({ unit: "binary" });
  const key = `ghp_${random(36)}`;
  fc.assert(
    fc.property(text, text, (before, after) => !redact(`${before} ${key} ${after}`).includes(key)),
    { seed: 1 },
  );
});

it.each([
  "a",
  "eyJ",
  "sk-",
  "xoxb-",
  "SG.",
  "password ",
  "password is ",
  "pin for ",
  "token=",
  "://a:",
  pem("BEGIN"),
  "비번은 ",
  "1",
  "1111 ",
  "\u0301\u0316",
  " ",
])("gets through a megabyte of %j", (unit) => {
  expect(redact(`${unit.repeat(1_000_000 / unit.length)}\n\n. my PIN is 4821`)).toMatch(
    /my PIN is \[redacted\]$/,
  );
});
