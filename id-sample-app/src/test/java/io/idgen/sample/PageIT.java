package io.idgen.sample;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Year;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.NoSuchElementException;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** The page in headless Chromium. Leaves pictures of it in target/page*.png. */
class PageIT {

  private static Sample sample;
  private static ChromeDriver browser;

  @BeforeAll
  static void start() throws IOException {
    sample = new Sample();
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(onPath("chromium"))
            .addArguments("--headless", "--disable-gpu", "--window-size=1000,1600")
            .addArguments("--disable-background-networking", "--disable-component-update")
            .addArguments("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox"); // Chromium refuses to start as root otherwise.
    }
    ChromeDriverService driver =
        new ChromeDriverService.Builder().usingDriverExecutable(onPath("chromedriver")).build();
    browser = new ChromeDriver(driver, options);
  }

  @AfterAll
  static void stop() {
    sample.close();
    browser.quit();
  }

  @BeforeEach
  void open() {
    browser.get(sample.url());
  }

  private static File onPath(String program) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .map(directory -> new File(directory, program))
        .filter(File::canExecute)
        .findFirst()
        .orElseThrow(() -> new AssertionError(program + " is not on the PATH"));
  }

  /** Waits until an element's text matches, with each run of white space as one space. */
  private static String shows(String selector, String pattern) {
    return await()
        .atMost(60, SECONDS)
        .ignoreException(NoSuchElementException.class)
        .until(
            () ->
                browser
                    .findElement(By.cssSelector(selector))
                    .getDomProperty("innerText")
                    .replaceAll("\\s+", " ")
                    .strip(),
            text -> text.matches(pattern));
  }

  private static void make(String kind) {
    browser.findElement(By.cssSelector("#" + kind + " button")).click();
  }

  private static void paste(String text) {
    browser.findElement(By.id("text")).clear();
    browser.findElement(By.id("text")).sendKeys(text, Keys.ENTER);
  }

  @ParameterizedTest
  @CsvSource({
    "snowflake, \\d{19},                  true",
    "base32,    [0-9A-Z]{13},             true",
    "base62,    \\w{11},                  true",
    "opaque,    [\\w-]{22},               true",
    "js-safe,   \\d{16},                  true",
    "segment,   '\\d{1,3}',               false",
    "sequence,  '\\d{1,3}',               false",
    "serial,    ORD\\d{14},               false",
    "uuid7,     .{14}7[0-9a-f-]{21},      false",
    "uuid4,     .{14}4[0-9a-f-]{21},      false"
  })
  void makesEachKind(String kind, String pattern, boolean decodes) {
    make(kind);

    assertThat(shows("#" + kind + " output", ".+")).matches(pattern);
    shows("#fields", decodes ? "ID \\d+ .* Time " + Year.now(ZoneOffset.UTC) + "-.* UTC .*" : "");
    shows("#doubt", "");
  }

  @Test
  void decodesAPastedIdAndExplainsABadOne() {
    paste(" 1785223470585921538 ");
    assertThat(shows("#fields", ".+"))
        .isEqualTo(
            "ID 1785223470585921538 Read as decimal Generator default Time 2024-04-30 08:23:37.892 UTC"
                + " 00110001100011001100011010010011011100011"
                + " Datacenter 27 11011 Worker 12 01100 Sequence 2 000000000010");

    shows("#doubt", "This time is before this instance started.*");

    paste("<b>bold");
    assertThat(shows("#decode-error", ".+")).startsWith("This is not a decimal");
    shows("#fields", "");
  }

  @ParameterizedTest
  @CsvSource({
    "'',          #decode-error, There is nothing to decode",
    "'  ',        #decode-error, There is nothing to decode",
    "2027/01/02,  #decode-error, This is not a decimal",
    "..,          #decode-error, This is not a decimal",
    "Application, #doubt.error,  This time is implausible: it lies in the future",
    "42,          #doubt.error,  This time is implausible: every small number"
  })
  void explainsWhatIsNoId(String text, String place, String message) {
    paste(text);

    shows(place, message + ".*");
  }

  @Test
  void placesAnOrderInAShop() {
    browser.findElement(By.cssSelector("#order button")).click();
    shows("#order-no", "east-\\d{14}");

    browser.findElement(By.id("shop")).sendKeys("/", Keys.ENTER);
    shows("#order-no", "shop must be 1 to 12.*");
  }

  @Test
  void explainsAPausedRedisAndRecovers() throws IOException, InterruptedException {
    String redis = "" + sample.process.children().findFirst().orElseThrow().pid();
    signal("STOP", redis);
    try {
      make("sequence");
      shows("#sequence output", "Redis or the database does not answer.*");
      shows("#pool-error", "Redis or the database does not answer.*");
    } finally {
      signal("CONT", redis);
    }

    shows("#pool", ".*this instance.*");
    await().atMost(60, SECONDS).until(() -> sample.get("/api/ids/tickets").status() == 200);
  }

  private static void signal(String name, String pid) throws IOException, InterruptedException {
    assertThat(new ProcessBuilder("sh", "-c", "kill -" + name + " " + pid).start().waitFor())
        .isZero();
  }

  @Test
  void aSelectionOutlastsTheRefreshOfTheHolders() {
    String host = shows("#pool td:nth-child(3)", ".*this instance.*");
    String until = shows("#pool td:nth-child(4)", "\\d\\d:\\d\\d:\\d\\d");
    browser.executeScript(
        "getSelection().selectAllChildren(document.querySelector('#pool td:nth-child(3)'))");

    shows("#pool td:nth-child(4)", "(?!" + until + ").+");

    assertThat(browser.executeScript("return getSelection().toString()")).isEqualTo(host);
  }

  @Test
  void onAPhoneNoIdBreaksAndNothingOverflows() throws IOException {
    browser.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", 390, "height", 2100, "deviceScaleFactor", 1, "mobile", false));
    try {
      browser.findElements(By.cssSelector("#kinds button")).forEach(button -> button.click());
      browser.findElement(By.cssSelector("#order button")).click();
      shows("#order-no", "east-.*");
      shows("#uuid4 output", ".{36}");
      shows("#fields", ".+");
      make("snowflake");
      shows("#fields", ".*Datacenter.*");
      shows("#pool", ".*this instance.*");
      Files.write(Path.of("target", "page-phone.png"), browser.getScreenshotAs(OutputType.BYTES));

      assertThat(
              browser.executeScript(
                  """
                  const lines = (element) => {
                    const range = document.createRange();
                    range.selectNodeContents(element);
                    return range.getClientRects().length;
                  };
                  return [...document.querySelectorAll("output, #kinds span, #fields td")]
                    .filter((element) => lines(element) > 1)
                    .map((element) => element.textContent);
                  """))
          .isEqualTo(List.of());
      assertThat((Long) browser.executeScript("return document.documentElement.scrollWidth"))
          .isLessThanOrEqualTo(390);
    } finally {
      browser.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
    }
  }

  @Test
  void showsAnInstanceComeAndGo() throws IOException {
    String self = shows("#pool", ".*this instance.*");
    assertThat(browser.findElements(By.cssSelector("#pool tr"))).as(self).hasSize(1);
    try (Sample second = sample.join()) {
      browser.findElements(By.cssSelector("#kinds button")).forEach(button -> button.click());
      shows("#pool", ".*\\b" + second.process.pid() + "\\b.*");
      Files.write(Path.of("target", "page.png"), browser.getScreenshotAs(OutputType.BYTES));
    }

    await()
        .atMost(60, SECONDS)
        .until(() -> browser.findElements(By.cssSelector("#pool tr")).size() == 1);
  }

  @Test
  void javaScriptKeepsLargeIdsAndSendsThemBack() {
    Object seen =
        browser.executeScript(
            """
            const get = async (url) => (await fetch(url)).json();
            return (async () => {
              const page = await get("users?size=2");
              const order = await (await fetch("orders", {
                method: "POST",
                headers: { "Content-Type": "application/json" },
                body: JSON.stringify({ userId: page.records[0].id, item: "tea" }),
              })).json();
              const { id } = await get("ids/1785223470585921538");
              return {
                rounded: String(JSON.parse("1785223470585921538")),
                kept: [id, (await get("ids/" + id)).id],
                boundBack: order.userId === page.records[0].id,
                small: [page.total, page.size, order.id].map((value) => typeof value),
                batch: new Set(await get("api/ids/default?count=1000")).size,
              };
            })();
            """);

    assertThat(seen)
        .isEqualTo(
            Map.of(
                "rounded",
                "1785223470585921500",
                "kept",
                List.of("1785223470585921538", "1785223470585921538"),
                "boundBack",
                true,
                "small",
                List.of("number", "number", "number"),
                "batch",
                1000L));
  }
}
