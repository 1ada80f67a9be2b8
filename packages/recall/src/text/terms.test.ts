import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { termsOf } from "./terms.ts";

const meets = (text: string, query: string) => termsOf(query).some((term) => termsOf(text).includes(term));

describe("termsOf", () => {
  it.each([
    ["I am studying Welsh", "studies"],
    ["We bought a canoe", "buy"],
    ["Charles’s order", "charles"],
    ["a café in Zürich", "cafe"],
    ["a cafe\u0301", "café"],
    ["ＩＮＶ－２０９３１", "20931"],
    ["see INV20931", "20931"],
    ["mail ana.lee@example.com", "example.com"],
    ["I write C++", "c++"],
    ["on the 3rd floor", "3"],
    ["Я живу в Казани", "казани"],
    ["서울에서 샀어", "서울"],
    ["집에 고양이가 있어", "집은"],
    ["집에 고양이가 있어", "고양이"],
    ["사과를 좋아해", "사과"],
    ["제주도여행 갔다", "여행은"],
    ["iPhone을 샀어", "iphone"],
    ["서울".normalize("NFD"), "서울"],
    ["부산에 살아요", "어디 살지"],
    ["엄마 생신이야", "어머니는"],
    ["엄마 생신이야", "생일"],
    ["땅콩 알레르기가 있어", "알러지"],
    ["기타 배운 지 세 달 됐어", "배우는"],
    ["밤마다 커피를 마셨거든요", "마실까"],
    ["매운 건 못먹어ㅠㅠ", "먹을까"],
    ["우리집은 3층", "집"],
    ["밀가루값이 올랐어", "가격"],
    ["냥이가 토했어", "cat"],
    ["我对花生过敏", "花生"],
    ["我有一只猫", "猫"],
    ["東京でラーメンを食べました", "ラーメン"],
    ["ﾗｰﾒﾝ", "ラーメン"],
    ["ฉันชอบกาแฟมาก", "กาแฟ"],
  ])("finds %s by %s", (text, query) => expect(meets(text, query)).toBe(true));

  it.each([
    ["what is it that you do", "what do you do"],
    ["iPhone을 샀어", "Pixel을"],
    ["나는 학교에서 공부해", "나는 회사에서"],
    ["뭐 먹을까", "뭐가 좋을까"],
    ["바다에 갔는데요", "바지를 샀는데요"],
    ["사과 3개", "강아지"],
    ["웃기다ㅋㅋ", "그래ㅋㅋ"],
    ["我的猫", "我的车"],
    ["I write C++", "C#"],
  ])("does not find %s by %s", (text, query) => expect(meets(text, query)).toBe(false));

  it("gives an id whole and in parts", () => {
    expect(termsOf("INV-20931")).toEqual(["inv", "20931", "inv20931"]);
  });

  it("keeps negation", () => {
    expect(termsOf("I don't like it")).toEqual(termsOf("I do not like it"));
    expect(termsOf("I don't like it")).not.toEqual(termsOf("I like it"));
  });

  it("gives well-formed terms with no white space for any text", () => {
    const text = fc.string({
      unit: fc.oneof(
        fc.constantFrom(" ", "\0", "\ud800", "-", "'", "가", "猫"),
        fc.string({ unit: "binary", maxLength: 1 }),
      ),
    });
    fc.assert(
      fc.property(text, (given) => termsOf(given).every((term) => /^[^\s\0\p{Surrogate}]+$/u.test(term))),
      { seed: 1, numRuns: 1000 },
    );
  });

  it("splits a long run of one character", () => {
    for (const unit of ["a", "a-", "1.", "é", "가"]) {
      expect(termsOf(unit.repeat(100_000)).every((term) => term.length < 1000)).toBe(true);
    }
  });
});
