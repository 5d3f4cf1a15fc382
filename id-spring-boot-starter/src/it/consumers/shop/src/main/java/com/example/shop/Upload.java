package com.example.shop;

import com.baomidou.mybatisplus.annotation.IdType;
import com.baomidou.mybatisplus.annotation.TableId;

public class Upload {

  @TableId(type = IdType.ASSIGN_UUID)
  public String id;
}
