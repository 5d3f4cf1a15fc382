package com.example.support;

import com.jayway.jsonpath.JsonPath;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import org.springframework.core.env.Environment;

/** Calls a running application over HTTP. */
public final class Web {

  /** What it answered. */
  public record Reply(int status, String body) {

    public Object at(String jsonPath) {
      return JsonPath.read(body, jsonPath);
    }
  }

  private static final HttpClient CLIENT =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  private final String base;

  public Web(Environment application) {
    base = "http://127.0.0.1:" + application.getRequiredProperty("local.server.port");
  }

  public Reply get(String path) {
    return send(HttpRequest.newBuilder(URI.create(base + path)));
  }

  public Reply post(String path, String json) {
    return send(
        HttpRequest.newBuilder(URI.create(base + path))
            .header("Content-Type", "application/json")
            .POST(BodyPublishers.ofString(json)));
  }

  private static Reply send(HttpRequest.Builder request) {
    HttpResponse<String> response =
        CLIENT.sendAsync(request.build(), BodyHandlers.ofString()).join();
    return new Reply(response.statusCode(), response.body());
  }
}
