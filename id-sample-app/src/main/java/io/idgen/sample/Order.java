package io.idgen.sample;

import com.baomidou.mybatisplus.annotation.IdType;
import com.baomidou.mybatisplus.annotation.TableField;
import com.baomidou.mybatisplus.annotation.TableId;
import com.baomidou.mybatisplus.annotation.TableName;
import io.idgen.mybatisplus.IdFrom;

/** Has a short key from a segment, and a number for people that each shop counts for itself. */
@TableName("sample_order")
@SuppressWarnings("NullAway.Init") // MyBatis fills the fields.
final class Order {

  @TableId(type = IdType.ASSIGN_ID)
  @IdFrom("orders")
  public Long id;

  @IdFrom(value = "shop-order-no", key = "shop")
  public String orderNo;

  /** Needs no column, since the number begins with it. */
  @TableField(exist = false)
  String shop;

  public Long userId;
  public String item;
}
