package io.idgen.sample;

import com.baomidou.mybatisplus.annotation.IdType;
import com.baomidou.mybatisplus.annotation.TableId;
import com.baomidou.mybatisplus.annotation.TableName;
import io.idgen.mybatisplus.IdFrom;

/** Has a short key from a segment, and a serial number for people. */
@TableName("sample_order")
@SuppressWarnings("NullAway.Init") // MyBatis fills the fields.
final class Order {

  @TableId(type = IdType.ASSIGN_ID)
  @IdFrom("orders")
  public Long id;

  public String orderNo;
  public Long userId;
  public String item;
}
