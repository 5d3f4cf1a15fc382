package com.example.shop;

import com.baomidou.mybatisplus.annotation.IdType;
import com.baomidou.mybatisplus.annotation.TableId;
import io.idgen.mybatisplus.IdFrom;

public class Purchase {

  @IdFrom("orders")
  @TableId(type = IdType.ASSIGN_ID)
  public Integer id;

  public Long customerId;
}
