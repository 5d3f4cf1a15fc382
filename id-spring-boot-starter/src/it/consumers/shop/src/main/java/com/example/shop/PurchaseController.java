package com.example.shop;

import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
class PurchaseController {

  private final PurchaseMapper purchases;

  PurchaseController(PurchaseMapper purchases) {
    this.purchases = purchases;
  }

  @PostMapping("/purchases")
  Purchase create(@RequestBody Purchase purchase) {
    purchases.insert(purchase);
    return purchases.selectById(purchase.id);
  }
}
