/** The API guide's examples, shared by its three languages. A test runs each against the real server. */
export function apiExamples(origin: string): Record<string, { lang: "sh" | "python"; code: string }> {
  const api = `${origin}/api/v1`;
  return {
    solve: { lang: "sh", code: `curl ${api}/gcd/solve -d '{"numbers": [1071, 462]}'` },
    text: { lang: "sh", code: `curl '${api}/nim/solve?maxTake=3&misere=true' -d 18` },
    file: {
      lang: "sh",
      code: `printf '1 2 3\\n4 0 6\\n7 5 8\\n' > board.txt\ncurl ${api}/sliding-puzzle/solve --data-binary @board.txt`,
    },
    trace: { lang: "sh", code: `curl '${api}/gcd/trace?method=euclid&input=1071+462'` },
    task: { lang: "sh", code: `curl '${api}/euler-trail/task?seed=monday&level=1'` },
    check: { lang: "sh", code: `curl ${api}/gcd/check -d '{"input": "1071 462", "answer": "7"}'` },
    picture: { lang: "sh", code: `curl -G ${api}/euler-trail/picture.svg --data-urlencode 'input=a b\nb c\nc a'` },
    states: { lang: "sh", code: `curl '${api}/chain-puzzle/states?rows=2&columns=2'` },
    problems: { lang: "sh", code: `curl ${api}/problems` },
    python: {
      lang: "python",
      code: `import json
import sys
from urllib.error import HTTPError
from urllib.request import Request, urlopen

if hasattr(sys, "set_int_max_str_digits"):
    sys.set_int_max_str_digits(0)


def call(path, body):
    request = Request("${api}/" + path, json.dumps(body).encode())
    try:
        with urlopen(request) as reply:
            return json.load(reply)
    except HTTPError as error:
        raise ValueError(json.load(error)["detail"]) from None


result = call("gcd/solve", {"numbers": [6**6000, 15**1300]})
assert int(result["gcd"]) == 3**1300
print(len(result["gcd"]))`,
    },
  };
}
