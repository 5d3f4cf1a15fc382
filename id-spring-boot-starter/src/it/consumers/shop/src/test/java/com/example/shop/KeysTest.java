package com.example.shop;

import static org.assertj.core.api.Assertions.assertThat;

import io.idgen.opaque.OpaqueIds;
import io.idgen.uuid.Uuids;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class KeysTest extends RunningShop {

  @Test
  void aTextKeyHasItsGeneratorsFormat(@Autowired CouponMapper coupons) {
    Coupon coupon = new Coupon();

    coupons.insert(coupon);

    assertThat(coupons.selectById(coupon.id).id).matches("cpn_[0-9A-Z]{13}");
  }

  @Test
  void uuidsAreOfVersion7(@Autowired UploadMapper uploads, @Autowired Uuids uuids) {
    Upload upload = new Upload();

    uploads.insert(upload);

    assertThat(upload.id).matches("[0-9a-f]{12}7[0-9a-f]{19}");
    assertThat(uuids.v7().version()).isEqualTo(7);
  }

  @Test
  void opaqueIdsResolve(@Autowired OpaqueIds opaque) {
    assertThat(opaque.decode(opaque.encode(42))).hasValue(42);
  }

  @Test
  void actuatorShowsValuesButNoOpaqueKey() {
    assertThat(web().get("/actuator/env").body())
        .contains("idgen.opaque.keys", "yyyyMMdd")
        .doesNotContain("only-for-this-test");
  }
}
