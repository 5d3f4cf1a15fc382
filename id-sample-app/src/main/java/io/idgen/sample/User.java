package io.idgen.sample;

import com.baomidou.mybatisplus.annotation.IdType;
import com.baomidou.mybatisplus.annotation.TableId;
import com.baomidou.mybatisplus.annotation.TableName;

/** An ordinary MyBatis-Plus entity: nothing here mentions the starter. */
@TableName("sample_user")
@SuppressWarnings("NullAway.Init") // MyBatis fills the fields.
final class User {

  @TableId(type = IdType.ASSIGN_ID)
  public Long id;

  public String name;
  public Integer age;
  public String email;

  User() {}

  User(String name, int age, String email) {
    this.name = name;
    this.age = age;
    this.email = email;
  }
}
