package com.example.shop;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.autoconfigure.json.JsonTest;
import org.springframework.boot.test.json.JacksonTester;

@JsonTest
class JsonSliceTest {

  @Autowired JacksonTester<Customer> json;

  @Test
  void writesWhatTheApplicationWrites() throws IOException {
    Customer customer = new Customer();
    customer.id = 1785223470585921538L;

    assertThat(json.write(customer).getJson()).contains("\"id\":\"1785223470585921538\"");
  }
}
