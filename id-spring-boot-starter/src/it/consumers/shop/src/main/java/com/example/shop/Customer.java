package com.example.shop;

import com.baomidou.mybatisplus.annotation.IdType;
import com.baomidou.mybatisplus.annotation.TableId;

public class Customer {

  @TableId(type = IdType.ASSIGN_ID)
  public Long id;

  public String name = "Ada";
}
