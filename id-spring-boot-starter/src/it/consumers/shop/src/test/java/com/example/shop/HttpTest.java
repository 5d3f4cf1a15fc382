package com.example.shop;

import static org.assertj.core.api.Assertions.assertThat;

import com.example.support.Web.Reply;
import org.junit.jupiter.api.Test;

class HttpTest extends RunningShop {

  @Test
  void aLargeLongTravelsAsAStringAndASegmentKeyAsANumber() {
    Reply saved = web().post("/purchases", "{\"customerId\":\"1785223470585921538\"}");

    assertThat(saved.at("$.customerId")).isEqualTo("1785223470585921538");
    assertThat((Integer) saved.at("$.id")).isBetween(5000, 999_999);
  }

  @Test
  void theServiceGivesIds() {
    assertThat(web().get("/api/snowflake/get/anything").body()).matches("\\d{19}");
    assertThat(web().get("/api/ids/default?count=2").body()).matches("\\[\"\\d{19}\",\"\\d{19}\"]");
  }

  @Test
  void theServiceRefusesBadRequests() {
    assertThat(web().get("/api/segment/get/nobody").status()).isEqualTo(404);
    assertThat(web().get("/api/ids/default?count=0").status()).isEqualTo(400);
  }
}
