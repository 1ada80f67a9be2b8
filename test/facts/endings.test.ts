import { statementsOf } from "@tidemark/facts/reading";
import { describe, expect, it } from "vitest";
import { caseClock, playCases } from "../../apps/bench/src/facts/cases.ts";
import { scratchMemory } from "../support/scratch.ts";

/** For each way to tell of a change, talks whose last message retires the others, and talks where it must not. */
const changes: Record<string, { retires: string[][]; keeps: string[][] }> = {
  "a thing that is gone": {
    retires: [
      ["I ride a Vespa.", "I sold the Vespa."],
      ["I ride a Brompton to work.", "My Brompton got stolen, so I take the bus."],
      ["I wear a Garmin.", "I got rid of my Garmin."],
      ["I ride a Vespa.", "I don't ride the Vespa any more."],
    ],
    keeps: [
      ["I ride a Vespa.", "My brother sold his Vespa."],
      ["I ride a Vespa.", "I sold my old Vespa."],
      ["I ride a Vespa.", "What if I sold the Vespa?"],
      ["I ride a Vespa and a Brompton.", "I sold the Vespa."],
      ["I ride a horse on Sundays.", "I don't own a horse."],
      ["I ride a Brompton to the shop.", "I closed the shop."],
      ["I play guitar.", "I sold my guitar."],
      ["I run a car wash.", "I sold my car."],
      ["I run a bakery.", "I closed the bakery for the holidays."],
      ["I run a bakery.", "I closed the bakery at 5."],
      ["I wear a Garmin.", "My Garmin died."],
      ["I run a dog shelter.", "My dog died."],
    ],
  },
  "a switch": {
    retires: [
      ["We use Zoom for calls.", "We moved from Zoom to Google Meet."],
      ["We use Basecamp.", "We moved from Basecamp to Height.", "We stopped using Height."],
      ["We use Slack at work.", "The company switched us over to Teams."],
      ["I live in Leeds.", "I moved from Leeds to Kleinarl."],
    ],
    keeps: [
      ["I live in Porto.", "We moved from Zoom to Google Meet."],
      ["I live in Porto.", "I moved from Evernote to Proton."],
      ["I drink coffee.", "The waiter switched me to decaf."],
      ["I live in Porto.", "I moved from Substack to Ghost."],
      ["I grew up in Ottawa.", "I love Ottawa.", "I left Ottawa for Halifax."],
      ["I left Acme for Hooli.", "I left Ottawa for Halifax."],
      ["We use Slack at work.", "We switched from Zoom to Teams."],
      ["We use Slack at work.", "The company switched them over to Teams."],
      ["We use Slack at work.", "The company switched us to Teams for this week."],
      ["I use WhatsApp.", "I manage two teams.", "The company switched us over to Teams."],
    ],
  },
  "a habit not kept for long": {
    retires: [
      ["I smoke about ten a day.", "I haven't smoked since New Year."],
      ["I play squash.", "I haven't played squash in two years."],
      ["I use Vim.", "I haven't used Vim since 2022."],
    ],
    keeps: [
      ["I smoke.", "I haven't smoked since this morning."],
      ["I smoke.", "I haven't smoked since Tuesday."],
      ["I smoke.", "My dad hasn't smoked since New Year."],
      ["I run every morning.", "I haven't run so much in years."],
      ["I run every morning.", "I haven't run a marathon since 2019."],
      ["I run every morning.", "I haven't run in the winter months."],
      ["I eat fish.", "I haven't eaten in ages."],
      ["I work nights.", "I haven't worked out in months."],
      ["I live in Leeds.", "I haven't left Leeds in years."],
    ],
  },
  "another day or place": {
    retires: [
      ["I play tennis on Tuesdays.", "Tennis is on Thursdays now."],
      ["We're going to Lisbon in June.", "We're going to Porto in June instead."],
      ["We're flying to Tokyo on March 3.", "We're flying to Osaka on March 3 instead."],
      ["We decided to hold the offsite in Bristol.", "The offsite will be in Bath instead."],
    ],
    keeps: [
      ["I play tennis on Tuesdays.", "Tennis is on Thursdays too now."],
      ["I play tennis on Tuesdays.", "Is tennis on Thursdays now?"],
      ["I play tennis on Tuesdays.", "Mia's tennis is on Thursdays now."],
      ["I play tennis on Tuesdays.", "My son has a new coach. Tennis is on Thursdays now."],
      ["I play tennis on Tuesdays.", "Tennis is on Thursday this week."],
      ["I play tennis on Tuesdays.", "I watch tennis on Sundays.", "Tennis is on Thursdays now."],
      ["I play table tennis on Tuesdays.", "I play tennis.", "Tennis is on Thursdays now."],
      ["We're going to Lisbon in June.", "We're going to Porto in June."],
      ["We're going to Lisbon in June.", "We're going to Porto in July instead."],
      ["We're going to Lisbon in June.", "We're going to Porto in June instead of May."],
      ["We're going to Lisbon in June.", "My parents are going to Porto in June instead."],
      ["I'm moving to Berlin in June.", "We're going to Porto in June instead."],
      ["The offsite is in Bristol.", "The party will be in Bath instead."],
    ],
  },
  "a partner": {
    retires: [
      ["I'm single.", "I've been dating Noor for a month."],
      ["I'm single.", "I have a girlfriend."],
      ["I'm dating Alex.", "I'm single again."],
      ["나 솔로야.", "여자친구 생겼어."],
    ],
    keeps: [
      ["I'm single.", "My sister has been dating Noor for a month."],
      ["I'm single.", "I've been dating around."],
      ["I'm single.", "I've been dating for a month."],
      ["I'm single.", "I'm not dating anyone."],
      ["I'm single.", "My tennis partner is Sam."],
      ["I'm single.", "I'm dating no one."],
      ["I'm single.", "I started dating at 16."],
      ["I'm single.", "I'm going out with Sam for dinner."],
      ["I'm divorced.", "I've been dating Noor for a month."],
      ["I'm dating Noor.", "I'm not single any more."],
    ],
  },
  "a Korean verb of ending within a sentence": {
    retires: [
      ["제 차는 쏘나타예요.", "쏘나타 팔고 그랜저 샀어요."],
      ["나 자전거 있어.", "자전거를 처분하고 킥보드를 샀어."],
      ["나 담배 피워.", "담배 끊은 지 한 달 됐어."],
      ["나는 네이버에 다녀.", "네이버 퇴사한 지 두 달 넘었어."],
    ],
    keeps: [
      ["제 차는 쏘나타예요.", "쏘나타 팔고 그랜저 샀어요?"],
      ["제 차는 쏘나타예요.", "쏘나타 팔고 그랜저 살 거예요."],
      ["제 차는 쏘나타예요.", "쏘나타 팔고 그랜저 샀으면 해요."],
      ["제 차는 쏘나타예요.", "쏘나타 안 팔고 그랜저 샀어요."],
      ["제 차는 쏘나타예요.", "주식 팔고 그랜저 샀어요."],
      ["제 차는 쏘나타예요.", "형이 쏘나타 팔고 그랜저 샀어요."],
      ["제 차는 쏘나타예요.", "민수가 쏘나타 팔고 그랜저 샀어요."],
      ["제 차는 쏘나타예요.", "쏘나타 팔고 그랜저 샀대요."],
      ["여자친구 있어.", "전 여친이랑 헤어진 지 3년 됐어."],
      ["기타를 배우고 있어요.", "기타 팔고 피아노 샀어요."],
      ["나 담배 피워.", "아빠는 담배 끊은 지 한 달 됐어."],
      ["나 담배 피워.", "담배 끊은 지 한 달 됐대."],
      ["나 담배 피워.", "담배 끊은 지 얼마나 됐어"],
      ["나 담배 피워.", "담배 끊은 지 한 달 만에 실패했어."],
    ],
  },
};

async function failures(talks: string[][], earlierAre: "current" | "notCurrent") {
  const cases = talks.map((say) => {
    const earlier = [...say.keys()].slice(0, -1);
    return { say, current: [], notCurrent: [], [earlierAre]: earlier };
  });
  const outcomes = await playCases(scratchMemory({ now: caseClock }), cases);
  const failed = outcomes.filter(
    ({ passed, facts }) => !passed || !facts.some(({ sources }) => sources.includes("0")),
  );
  return failed.map(({ say }) => say.join(" / "));
}

describe.each(Object.entries(changes))("%s", (_name, { retires, keeps }) => {
  it("retires what it is about", async () => {
    expect(await failures(retires, "notCurrent")).toEqual([]);
  });

  it("retires nothing else", async () => {
    expect(await failures(keeps, "current")).toEqual([]);
  });
});

describe("a pursuit without a subject", () => {
  it.each(["Training for the Berlin marathon", "Studying for the bar exam.", "Currently learning Dutch"])(
    "is the speaker's: %s",
    (message) => {
      expect(statementsOf(message)[0]?.claims).toMatchObject([{ subject: "", attribute: "does" }]);
    },
  );

  it.each([
    "Training for a marathon is hard",
    "Learning Dutch takes years",
    "Training for a marathon?",
    "Learning rate too high",
    "Training for 10 epochs",
    "Saving the file",
  ])("is not read into: %s", (message) => {
    expect(statementsOf(message)).toEqual([]);
  });
});
