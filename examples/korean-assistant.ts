// ANTHROPIC_API_KEY=... npx tsx examples/korean-assistant.ts
// A personal assistant over five weeks of simulated time, with a session for each day.
import Anthropic from "@anthropic-ai/sdk";
import { createMemory } from "tidemark";
import { withMemory } from "tidemark/anthropic";

const diary: Record<string, string[]> = {
  "2026-03-02": [
    "안녕! 나는 지우야. 대전에 살고 한빛전자 다녀.",
    "앞으로 반말로 짧게 대답해 줘.",
    "나 땅콩 알레르기 있어. 오늘 저녁 뭐 먹을까?",
    "ㅋㅋ 고마워",
  ],
  "2026-03-05": [
    "우리 고양이 이름은 보리야. 요즘 밥을 잘 안 먹어서 걱정이야.",
    "다음 주 화요일에 동물병원 예약했어.",
  ],
  "2026-03-09": ["내일 나 무슨 일정 있지?", "엄마 생신은 4월 6일이야. 엄마는 난초를 좋아하셔."],
  "2026-03-12": ["커피는 매일 아침 아이스 아메리카노 마셔", "현관 비밀번호는 4821#이야"],
  "2026-03-18": ["위가 안 좋아서 커피 끊었어"],
  "2026-03-21": ["어제 광주로 이사했어! 짐 정리 팁 좀 알려줘.", "회사도 누리소프트로 옮겼어."],
  "2026-03-30": ["지난번에 무슨 얘기 했더라?", "태국 음식 먹으러 갈 건데 내 알레르기 때문에 조심할 거 있어?"],
  "2026-04-04": ["엄마 선물 뭐가 좋을까?", "나 어디 살지?", "보리 얘기는 잊어 줘."],
  "2026-04-07": ["아침에 마실 거 추천해 줘", "우리 고양이 이름 기억해?"],
};

let clock = new Date(0);
const memory = createMemory({
  path: ":memory:",
  window: "assistant",
  timeZone: "Asia/Seoul",
  now: () => clock,
});
const anthropic = new Anthropic();
const userId = "jiwoo";

for (const [day, messages] of Object.entries(diary)) {
  clock = new Date(`${day}T08:00:00+09:00`);
  const claude = withMemory(anthropic, { memory, userId, sessionId: day, history: "stored" });
  for (const content of messages) {
    const reply = await claude.messages.create({
      model: "claude-sonnet-5-6",
      max_tokens: 1024,
      system: `너는 개인 비서야. 오늘은 ${day}이야.`,
      messages: [{ role: "user", content }],
    });
    for (const block of reply.content)
      if (block.type === "text") console.log(`${day} ${content} → ${block.text}`);
    clock = new Date(clock.getTime() + 60_000);
  }
  // A real night gives the background work this time by itself.
  await memory.flush();
}

const { items } = await memory.facts.list({ userId });
console.log(items.map((fact) => fact.text).join("\n"));
await memory.close();
