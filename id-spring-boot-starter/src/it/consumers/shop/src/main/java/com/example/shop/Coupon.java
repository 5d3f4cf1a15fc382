package com.example.shop;

import com.baomidou.mybatisplus.annotation.IdType;
import com.baomidou.mybatisplus.annotation.TableId;
import io.idgen.mybatisplus.IdFrom;

@IdFrom("coupons")
public class Coupon {

  @TableId(type = IdType.ASSIGN_ID)
  public String id;
}
